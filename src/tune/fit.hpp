#pragma once

#include <memory>
#include <ostream>
#include <span>

#include <fmt/format.h>

#include "ai/flat.hpp"
#include "tictactoe/core/random.hpp"
#include "tune/loss.hpp"
#include "tune/optimiser.hpp"

namespace tictactoe::tune {

struct Schedule {
  int passes;
  float first_rate;  ///< It falls evenly to nothing.
  std::size_t batch_size;
};

/// Makes the weights small ones that know nothing.
template <class Weights>
void randomise(Weights& weights, Random& random) {
  std::vector<std::int16_t> numbers = flattened(weights);
  for (std::int16_t& number : numbers) number = (random.below(41) - 20) * Weights::unit / 256;
  unflatten(numbers, weights);
}

template <template <class> class Network, class Sample>
std::vector<float> gradient_of(const std::vector<float>& numbers, std::span<Sample> samples, Loss& loss) {
  struct Work {
    alignas(64) Network<float> model;
    alignas(64) Network<float> gradient;
  };
  const auto work = std::make_unique<Work>();
  unflatten(numbers, work->model);
  for (const Sample& sample : samples) add_gradient(work->model, sample, work->gradient, loss);
  return flattened(work->gradient);
}

/// Improves the weights by gradient descent. After each pass over the samples it reports the loss on them,
/// and on the last few, which it holds back. A sample that can `vary` does so before each pass.
template <template <class> class Network, class Sample>
void fit(Network<std::int16_t>& weights, std::vector<Sample> samples, Schedule schedule, Random& random,
         std::ostream& report) {
  if (samples.empty()) throw std::runtime_error("no games to learn from");
  const auto average = [](Loss loss, double count) {
    return fmt::format("value {:.4f} extra {:.4f}", loss.value / count, loss.extra / count);
  };
  const auto held_back = std::span(samples).last(samples.size() / 32);
  const auto taught = std::span(samples).first(samples.size() - held_back.size());
  Optimiser optimiser(flattened(weights), weights.unit, weights.most);
  for (int pass = 0; pass < schedule.passes; ++pass) {
    for (int left = static_cast<int>(taught.size()); left > 1; --left) {
      std::swap(taught[left - 1], taught[random.below(left)]);
      if constexpr (requires(Sample each) { each.vary(random); }) taught[left - 1].vary(random);
    }
    Loss loss;
    for (std::size_t first = 0; first + schedule.batch_size <= taught.size(); first += schedule.batch_size) {
      const double progress = (pass + static_cast<double>(first) / taught.size()) / schedule.passes;
      optimiser.step(
          gradient_of<Network>(optimiser.numbers(), taught.subspan(first, schedule.batch_size), loss),
          schedule.first_rate * (1 - progress));
    }
    Loss check;
    gradient_of<Network>(optimiser.numbers(), held_back, check);
    report << fmt::format("pass {}: {} samples, {}; held back, {}\n", pass + 1, taught.size(),
                          average(loss, taught.size()), average(check, held_back.size()));
  }
  unflatten(optimiser.weights(), weights);
}

}  // namespace tictactoe::tune
