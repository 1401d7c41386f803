#pragma once

#include <algorithm>
#include <array>
#include <cmath>

// What the gradients of both networks are made of.
namespace tictactoe::tune {

/// Summed over samples.
struct Loss {
  double value = 0;
  double extra = 0;  ///< Of the other head: the policy, or in Ultimate the decisiveness.
};

/// The cross entropy of a score, as the logarithm of the odds, where the mover earned `share` of the point.
inline float value_loss(float odds, float share) {
  return std::log1p(std::exp(-std::abs(odds))) + std::max(odds, 0.0F) - odds * share;
}

inline float value_slope(float odds, float share) { return 1 / (1 + std::exp(-odds)) - share; }

template <class Row>
void add(Row& __restrict sum, const Row& __restrict row, float factor = 1) {
  for (std::size_t index = 0; index < row.size(); ++index) sum[index] += factor * row[index];
}

template <class Row>
float dot(const Row& a, const Row& b) {
  // Separate sums, since a compiler may not reorder one.
  std::array<float, 8> sums{};
  for (std::size_t first = 0; first < a.size(); first += sums.size()) {
    for (std::size_t lane = 0; lane < sums.size(); ++lane) sums[lane] += a[first + lane] * b[first + lane];
  }
  return ((sums[0] + sums[4]) + (sums[2] + sums[6])) + ((sums[1] + sums[5]) + (sums[3] + sums[7]));
}

}  // namespace tictactoe::tune
