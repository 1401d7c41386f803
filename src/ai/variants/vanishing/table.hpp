#pragma once

#include <deque>
#include <vector>

#include "ai/three_by_three.hpp"
#include "tictactoe/ai/value.hpp"
#include "tictactoe/core/position.hpp"

namespace tictactoe::vanishing {

/// The latest moves, at most six, and the turn: the whole position but for its history.
struct Trail {
  static constexpr int oldest_digit = 9 * 9 * 9 * 9 * 9;

  int code = 0;  ///< The moves' places as digits in base nine, the oldest first.
  int length = 0;
  int turn = 0;
  Places mover = 0;
  Places waiter = 0;

  [[nodiscard]] bool full() const { return length == Position::vanishing_moves; }
  [[nodiscard]] int index() const { return 2 * code + turn; }
  [[nodiscard]] Places empty() const { return all_places & ~(mover | waiter); }
  [[nodiscard]] bool lost() const { return holds_line(waiter); }

  [[nodiscard]] Trail after(int place) const {
    if (!full()) return {code * 9 + place, length + 1, 1 - turn, waiter, mover | just(place)};
    const Places kept = mover ^ just(code / oldest_digit);
    return {code % oldest_digit * 9 + place, length, 1 - turn, waiter, kept | just(place)};
  }

  /// The full trail one move earlier, whose oldest mark was at this empty place.
  [[nodiscard]] Trail before(int place) const {
    return {place * oldest_digit + code / 9, length, 1 - turn, waiter ^ just(code % 9) ^ just(place), mover};
  }
};

/// The exact value of every full trail, by retrograde analysis. One that has come up twice counts as a
/// finished draw. Nothing else in the history matters, as a fastest win passes through no position twice.
class Table {
 public:
  Table();

  /// Counts one more occurrence of a full trail, or with a `change` of -1 one less.
  void count(const Trail& trail, int change);
  /// For the side to move, were this full trail to come up next.
  [[nodiscard]] Value value_of(const Trail& trail) const;

 private:
  static constexpr int undecided = 4095;  ///< Odd, so that a move to it is never taken for a win.

  struct Entry {
    std::uint16_t plies : 12 = undecided;  ///< To the end of the game. The side to move wins if they are odd.
    std::uint16_t occurrences : 4 = 0;
  };

  [[nodiscard]] int plies_by_moves(const Trail& trail) const;
  void withdraw(std::deque<Trail>& trails);
  void settle(std::deque<Trail> trails);

  std::vector<Entry> entries_;
};

}  // namespace tictactoe::vanishing
