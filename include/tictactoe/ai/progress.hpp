#pragma once

#include <functional>
#include <vector>

#include "tictactoe/ai/value.hpp"
#include "tictactoe/core/cell.hpp"

namespace tictactoe {

/// How a game looks to the side to move. It is never a proof.
struct Estimate {
  double chances = 0.5;  ///< The expected score, with a win as 1 and a draw as a half. Never 0 or 1.
};

/// The mover's expected score: 0, 0.5 or 1 where the value is proven, and otherwise the estimate.
constexpr double chances_of(Value value, Estimate estimate = {}) {
  if (!value.known()) return estimate.chances;
  if (value.outcome == Outcome::draw) return 0.5;
  return value.outcome == Outcome::win ? 1 : 0;
}

/// What a search has found so far.
struct Progress {
  int depth = 0;                ///< In plies.
  Cell move = {};               ///< The best so far.
  Value value = {};             ///< What is proven about it.
  Estimate estimate = {};       ///< How it looks, where nothing is proven.
  std::vector<Cell> line = {};  ///< The principal variation, which starts with `move`.
};

using Report = std::function<void(const Progress&)>;

}  // namespace tictactoe
