#pragma once

namespace tictactoe {

/// e to a power of modest size. Unlike std::exp, it gives the same bits with every maths library.
constexpr double exponential(double power) {
  constexpr int squarings = 10;
  const double small = power / (1 << squarings);
  double result = 1 + small * (1 + small / 2 * (1 + small / 3 * (1 + small / 4)));
  for (int step = 0; step < squarings; ++step) result *= result;
  return result;
}

}  // namespace tictactoe
