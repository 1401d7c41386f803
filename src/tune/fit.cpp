#include "tune/fit.hpp"

#include <cmath>
#include <ostream>
#include <span>

#include <fmt/format.h>

#include "tune/gradient.hpp"

namespace tictactoe::tune {
namespace {

using namespace lines;

constexpr std::size_t batch_size = 256;
constexpr float first_rate = 0.006F;
constexpr float decay = 0.01F;

/// Adam, with decoupled weight decay.
class Optimiser {
 public:
  explicit Optimiser(const Weights& start) {
    std::ranges::transform(std::bit_cast<Flat<std::int16_t>>(start), numbers_.begin(),
                           [](float weight) { return weight / weight_unit; });
  }

  [[nodiscard]] Model model() const { return std::bit_cast<Model>(numbers_); }

  [[nodiscard]] Weights weights() const {
    Flat<std::int16_t> rounded{};
    std::ranges::transform(numbers_, rounded.begin(),
                           [](float number) { return std::lround(number * weight_unit); });
    return std::bit_cast<Weights>(rounded);
  }

  void step(const Model& gradient, float rate) {
    const auto slopes = std::bit_cast<Flat<float>>(gradient);
    warmth_ = std::lerp(warmth_, 1.0F, 0.002F);
    for (std::size_t index = 0; index < numbers_.size(); ++index) {
      // The tiny term keeps the averages of unused weights away from slow subnormal numbers.
      const float slope = slopes[index] + 1e-12F;
      means_[index] += 0.1F * (slope - means_[index]);
      squares_[index] += 0.002F * (slope * slope - squares_[index]);
      const float pull = means_[index] / (std::sqrt(squares_[index] / warmth_) + 1e-4F);
      const float moved = numbers_[index] - rate * (pull + decay * numbers_[index]);
      numbers_[index] = std::clamp<float>(moved, -weight_limit, weight_limit);
    }
  }

 private:
  Flat<float> numbers_{};
  Flat<float> means_{};
  Flat<float> squares_{};
  float warmth_ = 0;
};

Model gradient_of(const Model& model, std::span<const Sample> samples, Loss& loss) {
  alignas(64) const Model aligned = model;
  alignas(64) Model gradient{};
  for (const Sample& sample : samples) add_gradient(aligned, sample, gradient, loss);
  return gradient;
}

std::string average(Loss loss, double count) {
  return fmt::format("value {:.4f} move {:.4f}", loss.value / count, loss.move / count);
}

}  // namespace

Weights random_weights(Random& random) {
  Flat<std::int16_t> numbers{};
  for (auto& number : numbers) number = random.below(41) - 20;
  return std::bit_cast<Weights>(numbers);
}

Weights fit(const Weights& start, std::vector<Sample> samples, int passes, Random& random,
            std::ostream& report) {
  const auto held_back = std::span(samples).last(samples.size() / 32);
  const auto taught = std::span(samples).first(samples.size() - held_back.size());
  Optimiser optimiser(start);
  for (int pass = 0; pass < passes; ++pass) {
    for (int left = static_cast<int>(taught.size()); left > 1; --left) {
      std::swap(taught[left - 1], taught[random.below(left)]);
    }
    Loss loss;
    for (std::size_t first = 0; first + batch_size <= taught.size(); first += batch_size) {
      const double progress = (pass + static_cast<double>(first) / taught.size()) / passes;
      optimiser.step(gradient_of(optimiser.model(), taught.subspan(first, batch_size), loss),
                     first_rate * (1 - progress));
    }
    Loss check;
    gradient_of(optimiser.model(), held_back, check);
    report << fmt::format("pass {}: {} samples, {}; held back, {}\n", pass + 1, taught.size(),
                          average(loss, taught.size()), average(check, held_back.size()));
  }
  return optimiser.weights();
}

}  // namespace tictactoe::tune
