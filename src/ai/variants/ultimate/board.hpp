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
  [[nodiscard]] Places marks(int side, int small) const { return of_side(marks_[small], side); }
  [[nodiscard]] Places empty(int small) const { return all_places ^ marks(0, small) ^ marks(1, small); }
  /// The places that win a small board for a side.
  [[nodiscard]] Places winning(int side, int small) const {
    return completions[marks(side, small)] & empty(small);
  }

  // These are sets of small boards.
  [[nodiscard]] Places won(int side) const { return of_side(won_, side); }
  [[nodiscard]] Places open() const { return open_; }
  [[nodiscard]] Places playable() const { return playable_; }
  /// The open ones that a side can win with one mark.
  [[nodiscard]] Places threatened(int side) const { return of_side(threatened_, side); }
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
    std::uint64_t sum = scrambled((std::uint64_t{won_} * 512 + playable()) * 2 + mover_ + 1);
    for (int small = 0; small < 9; ++small)
      sum += (open() & just(small)) != 0 ? (marks_[small] + 1ULL) * scrambled(~small) : 0;
    return scrambled(sum);
  }

  void play(int move) {
    const int small = small_of(move);
    marks_[small] |= for_side(just(place_of(move)), mover_);
    const auto if_so = [&](bool condition) { return static_cast<Places>(condition) << small; };
    const Places wins = if_so(holds_line(marks(mover_, small)));
    won_ |= for_side(wins, mover_);
    open_ &= ~(wins | if_so(empty(small) == 0));
    for (int side : {0, 1}) {
      threatened_ &= ~for_side(just(small), side);
      threatened_ |= for_side(if_so(winning(side, small) != 0) & open_, side);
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
  /// A set for each side in one word, which the processor need not wait for when the board is copied.
  using Pair = std::uint32_t;

  static Places of_side(Pair pair, int side) { return (pair >> 16 * side) & all_places; }
  static Pair for_side(Places places, int side) { return places << 16 * side; }

  std::array<Pair, 9> marks_{};
  Pair won_ = 0;
  Pair threatened_ = 0;
  Places open_ = all_places;
  Places playable_ = all_places;
  int mover_ = 0;
};

}  // namespace tictactoe::ultimate
