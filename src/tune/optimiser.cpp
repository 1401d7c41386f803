#include "tune/optimiser.hpp"

#include <algorithm>
#include <cmath>

#include "ai/vectorised.hpp"

namespace tictactoe::tune {

Optimiser::Optimiser(const std::vector<std::int16_t>& start, int unit, int most)
    : unit_(static_cast<float>(unit)),
      limit_(static_cast<float>(most) / unit_),
      means_(start.size()),
      squares_(start.size()) {
  for (const float weight : start) numbers_.push_back(weight / unit_);
}

std::vector<std::int16_t> Optimiser::weights() const {
  std::vector<std::int16_t> rounded(numbers_.size());
  std::ranges::transform(numbers_, rounded.begin(), [&](float each) { return std::lround(each * unit_); });
  return rounded;
}

void Optimiser::step(const std::vector<float>& slopes, float rate) {
  constexpr float decay = 0.01F;
  warmth_ = std::lerp(warmth_, 1.0F, 0.002F);
  vectorised([&, rate, boost = 1 / warmth_, limit = limit_] {
    for (std::size_t index = 0; index < numbers_.size(); ++index) {
      // The tiny term keeps the averages of unused weights away from slow subnormal numbers.
      const float slope = slopes[index] + 1e-12F;
      means_[index] += 0.1F * (slope - means_[index]);
      squares_[index] += 0.002F * (slope * slope - squares_[index]);
      const float pull = means_[index] / (std::sqrt(squares_[index] * boost) + 1e-4F);
      const float moved = numbers_[index] - rate * (pull + decay * numbers_[index]);
      numbers_[index] = std::min(std::max(moved, -limit), limit);
    }
  });
}

}  // namespace tictactoe::tune
