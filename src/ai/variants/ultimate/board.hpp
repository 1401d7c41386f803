#pragma once

#include "ai/hash_table.hpp"
#include "ai/three_by_three.hpp"
#include "tictactoe/core/position.hpp"

namespace tictactoe::ultimate {

/// A move is its small board times 16, plus its place there.
constexpr int move_at(int small, int place) { return small * 16 + place; }
constexpr int small_of(int move) { return move / 16; }
constexpr int place_of(int move) { return move % 16; }
inline constexpr int move_limit = move_at(9, 0);

constexpr Cell cell_of(int move) {
  return Cell{small_of(move) % 3, small_of(move) / 3} * 3 + Cell{place_of(move) % 3, place_of(move) / 3};
}

constexpr int move_of(Cell cell) {
  const auto number = [](Cell place) { return place.row * 3 + place.column; };
  return move_at(number(small_board_of(cell)), number(place_in_small_board(cell)));
}

/// An Ultimate position, small enough to copy at every move. Side 0 is X and side 1 is O.
class Board {
 public:
  Board() = default;
  explicit Board(const Position& position) {
    for (Cell cell : position.moves()) play(move_of(cell));
  }

  [[nodiscard]] int mover() const { return mover_; }
  [[nodiscard]] int waiter() const { return 1 - mover_; }
  [[nodiscard]] Places marks(int side, int small) const { return marks_[side][small]; }
  [[nodiscard]] Places empty(int small) const { return all_places ^ marks(0, small) ^ marks(1, small); }
  /// The places that win a small board for a side.
  [[nodiscard]] Places winning(int side, int small) const {
    return completions[marks(side, small)] & empty(small);
  }

  // These are sets of small boards.
  [[nodiscard]] Places won(int side) const { return won_[side]; }
  [[nodiscard]] Places open() const { return open_; }
  [[nodiscard]] Places playable() const { return playable_; }
  /// The open ones that a side can win with one mark.
  [[nodiscard]] Places threatened(int side) const { return threatened_[side]; }
  /// Those of them that would win it the game.
  [[nodiscard]] Places decisive(int side) const { return completions[won(side)] & threatened(side); }

  [[nodiscard]] int open_cells() const {
    int count = 0;
    for (int small : EachBit(open())) count += count_of(empty(small));
    return count;
  }

  [[nodiscard]] bool lost() const { return holds_line(won(waiter())); }
  [[nodiscard]] bool over() const { return lost() || open() == 0; }
  [[nodiscard]] bool wins_at_once() const { return (decisive(mover()) & playable()) != 0; }
  /// How a closed small board was filled makes no difference to the key.
  [[nodiscard]] std::uint64_t key() const {
    const std::uint64_t whole = ((won(0) * 512 + won(1)) * 512 + playable()) * 2 + mover_ + 1;
    return scrambled(open_hash_ + (whole << 32U));
  }

  void play(int move) {
    const int small = small_of(move);
    open_hash_ -= hash_of(small);
    marks_[mover_][small] |= just(place_of(move));
    const bool wins = holds_line(marks(mover_, small));
    const bool closes = wins || empty(small) == 0;
    won_[mover_] |= wins ? just(small) : 0;
    open_ &= closes ? ~just(small) : all_places;
    open_hash_ += closes ? 0 : hash_of(small);
    for (int side : {0, 1}) {
      const Places threat = winning(side, small) != 0 ? just(small) : 0;
      threatened_[side] = ((threatened_[side] & ~just(small)) | threat) & open_;
    }
    const Places target = open_ & just(place_of(move));
    playable_ = target != 0 ? target : open_;
    mover_ = waiter();
  }

  [[nodiscard]] Board after(int move) const {
    Board next = *this;
    next.play(move);
    return next;
  }

  template <class Visit>
  void for_each_move(Visit visit) const {
    for (int small : EachBit(playable())) {
      for (int place : EachBit(empty(small))) visit(move_at(small, place));
    }
  }

 private:
  [[nodiscard]] std::uint64_t hash_of(int small) const {
    return scrambled((marks(0, small) * 512 + marks(1, small)) * 16 + small + 1);
  }

  std::uint64_t open_hash_ = 0;  ///< The open small boards' hashes, less those of nine empty ones.
  std::array<std::array<std::uint16_t, 9>, 2> marks_{};
  std::array<std::uint16_t, 2> won_{};
  std::array<std::uint16_t, 2> threatened_{};
  std::uint16_t open_ = all_places;
  std::uint16_t playable_ = all_places;
  int mover_ = 0;
};

}  // namespace tictactoe::ultimate
