#include "tune/ultimate/fit.hpp"

#include <ostream>
#include <span>

#include <fmt/format.h>

#include "ai/odds.hpp"
#include "ai/variants/ultimate/evaluator.hpp"
#include "tune/ultimate/samples.hpp"

namespace tictactoe::ultimate {
namespace {

constexpr float nudge = 0.002F;

/// Linear equations, each with its right-hand side last.
using Equation = std::array<double, term_count + 1>;
using Equations = std::array<Equation, term_count>;

/// The least-squares equations for a change of the weights. Slopes are measured by nudging each weight,
/// so a new term of the evaluation needs no change here.
Equations normal_equations(const Weights& weights, std::span<const Sample> samples) {
  Evaluator evaluator(weights);
  std::vector<Evaluator> nudged;
  for (int term = 0; term < term_count; ++term) {
    Weights changed = weights;
    changed[term] += nudge;
    nudged.emplace_back(changed);
  }
  Equations sums{};
  for (const auto& [board, points] : samples) {
    const double log_odds = evaluator.log_odds(board);
    const double expected = expected_score(log_odds);
    Equation slopes{};
    for (int term = 0; term < term_count; ++term) {
      slopes[term] = (nudged[term].log_odds(board) - log_odds) / nudge * expected * (1 - expected);
    }
    slopes.back() = points - expected;
    for (int row = 0; row < term_count; ++row) {
      for (int column = 0; column <= term_count; ++column) sums[row][column] += slopes[row] * slopes[column];
    }
  }
  return sums;
}

/// Solves by elimination. Damping shortens the step, and keeps every pivot positive.
Weights stepped(Weights weights, Equations equations, double damping) {
  for (int row = 0; row < term_count; ++row) equations[row][row] += damping;
  for (int pivot = 0; pivot < term_count; ++pivot) {
    for (int row = 0; row < term_count; ++row) {
      const double factor = row == pivot ? 0 : equations[row][pivot] / equations[pivot][pivot];
      for (int column = 0; column <= term_count; ++column)
        equations[row][column] -= factor * equations[pivot][column];
    }
  }
  for (int term = 0; term < term_count; ++term) {
    weights[term] += static_cast<float>(equations[term].back() / equations[term][term]);
  }
  return weights;
}

double mean_error(const Weights& weights, std::span<const Sample> samples) {
  Evaluator evaluator(weights);
  double sum = 0;
  for (const auto& [board, points] : samples) {
    const double error = points - expected_score(evaluator.log_odds(board));
    sum += error * error;
  }
  return sum / static_cast<double>(samples.size());
}

/// One Levenberg-Marquardt step; the same weights if it finds none better.
Weights improved(const Weights& weights, std::span<const Sample> samples) {
  const Equations equations = normal_equations(weights, samples);
  const double error = mean_error(weights, samples);
  for (double damping : {0.1, 1.0, 1e1, 1e2, 1e3, 1e4}) {
    const Weights next = stepped(weights, equations, damping);
    if (mean_error(next, samples) < error) return next;
  }
  return weights;
}

}  // namespace

void fit(int steps, std::istream& games, std::ostream& out, std::ostream& report) {
  const std::vector<Sample> samples = read_samples(games);
  Weights weights = tuned_weights;
  for (int step = 1; step <= steps; ++step) {
    weights = improved(weights, samples);
    report << fmt::format("step {}: {} samples, mean squared error {:.6f}\n", step, samples.size(),
                          mean_error(weights, samples));
  }
  out << "// Written by tictactoe-tune: the weight of each Term, in order.\n";
  for (float weight : weights) out << fmt::format("{:.3f}F,\n", weight);
}

}  // namespace tictactoe::ultimate
