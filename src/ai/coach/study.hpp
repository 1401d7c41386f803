#pragma once

#include "tictactoe/ai/review.hpp"

namespace tictactoe {

/// What the review knows of one position of a game, for the side to move.
struct Study {
  static constexpr double least_hope = 0.1;   ///< A position with lower chances is estimated to be lost.
  static constexpr double least_fall = 0.05;  ///< A smaller change in the chances may be noise.

  Value value = {};
  Choice best = {};
  std::vector<Cell> variation = {};  ///< From `best` on, where that is unproven.
  Choice played = {};                ///< The move of the game, as the next position makes it out.
  bool steepest = false;             ///< In a game that was lost by degrees, no move cost more.

  /// Takes in the position's value, and a move that achieves it.
  void settle(MoveValue proven) {
    value = proven.value;
    best = {proven.move, value, chances_of(value)};
    const bool shared = value.outcome == Outcome::loss || best.move == played.move;
    if (shared && at_least_as_tight(value, played.value)) played = {played.move, value, best.chances};
  }

  [[nodiscard]] Verdict verdict() const {
    const Outcome outcome = played.value.outcome;
    if (outcome == Outcome::unknown) return Verdict::unknown;
    if (value.known()) return outcome == value.outcome ? Verdict::good : Verdict::mistake;
    return outcome == Outcome::loss && best.chances >= least_hope ? Verdict::mistake : Verdict::unknown;
  }

  /// The chances that the move cost, in a game that did not look lost.
  [[nodiscard]] double fall() const { return best.chances >= least_hope ? best.chances - played.chances : 0; }
  [[nodiscard]] bool fell_far() const { return fall() >= std::max(best.chances / 3, 2 * least_fall); }
  /// Whether an estimate may blame the move, if it fell far enough.
  [[nodiscard]] bool open_to_doubt() const {
    return verdict() == Verdict::unknown && best.move != played.move;
  }
  [[nodiscard]] bool doubtful() const { return open_to_doubt() && (fell_far() || steepest); }
  [[nodiscard]] bool blamed() const { return verdict() == Verdict::mistake || doubtful(); }
};

}  // namespace tictactoe
