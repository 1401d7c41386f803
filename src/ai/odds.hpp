#pragma once

#include <algorithm>

#include "tictactoe/ai/progress.hpp"

namespace tictactoe {

/// e to a power of modest size. Unlike std::exp, it gives the same bits with every maths library.
constexpr double exponential(double power) {
  constexpr int squarings = 10;
  const double small = power / (1 << squarings);
  double result = 1 + small * (1 + small / 2 * (1 + small / 3 * (1 + small / 4)));
  for (int step = 0; step < squarings; ++step) result *= result;
  return result;
}

constexpr double expected_score(double log_odds) { return 1 / (1 + exponential(-log_odds)); }

inline constexpr double least_chances = 0.01;

/// However good or bad the odds, it leaves room for doubt.
constexpr Estimate estimate_at(double log_odds) {
  return {std::clamp(expected_score(std::clamp(log_odds, -9.0, 9.0)), least_chances, 1 - least_chances)};
}

}  // namespace tictactoe
