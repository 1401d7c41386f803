#include "tune/gradient.hpp"

#include <cmath>

#include "ai/lines/tactics.hpp"
#include "support/catch.hpp"

namespace tictactoe::tune {
namespace {

using namespace lines;

Flat<float> tuned_numbers() {
  Flat<float> numbers{};
  std::ranges::transform(std::bit_cast<Flat<std::int16_t>>(tuned_weights()), numbers.begin(),
                         [](float weight) { return weight / weight_unit; });
  return numbers;
}

Loss loss_of(const Flat<float>& numbers, const Sample& sample, Model& gradient) {
  Loss loss;
  add_gradient(std::bit_cast<Model>(numbers), sample, gradient, loss);
  return loss;
}

Playout self_played(Random& random) {
  Player player;
  player.nodes = 200;
  return play_out(random_opening(player, random), player, player, 0.1, random);
}

/// The negative logarithm of the chance that the engine's policy gives a move.
double surprise(Evaluator& evaluator, const Spots& moves, Spot move) {
  const Evaluator::Policy policy = evaluator.policy(moves);
  const int own = policy[std::ranges::find(moves, move) - moves.begin()];
  double sum = 0;
  for (int index = 0; index < moves.size(); ++index)
    sum += std::exp(1.0 * (policy[index] - own) / weight_unit);
  return std::log(sum);
}

TEST_CASE("The tuner's network gives the engine's score and policy, but for rounding") {
  Random random(1);
  Model gradient{};
  for (int compared = 0; compared < 100;) {
    const Playout game = self_played(random);
    Playout so_far{game.side, game.result, {}};
    Board board(game.rules());
    Evaluator evaluator(board, tuned_weights());
    for (const Turn& turn : game.turns) {
      so_far.turns.push_back(turn);
      for (Sample sample : samples_from(so_far)) {
        sample.share = 1;
        const Loss loss = loss_of(tuned_numbers(), sample, gradient);
        CHECK(std::abs(-std::log(std::expm1(loss.value)) - 1.0 * evaluator.score() / weight_unit) < 0.05);
        if (sample.best < 0) continue;
        CHECK(std::abs(loss.move - surprise(evaluator, candidates(board), turn.found.move)) < 0.1);
        ++compared;
      }
      so_far.turns.back().found = {};
      board.play(turn.played);
    }
  }
}

TEST_CASE("The gradient is the slope of the loss") {
  Random random(2);
  Sample sample = samples_from(self_played(random)).at(0);
  sample.best = -1;
  sample.share = 1;
  Model gradient{};
  Flat<float> numbers = tuned_numbers();
  const double before = loss_of(numbers, sample, gradient).value;
  const auto slopes = std::bit_cast<Flat<float>>(gradient);
  double squares = 0;
  for (const float slope : slopes) squares += slope * slope;
  constexpr double fall = 0.001;
  for (std::size_t index = 0; index < numbers.size(); ++index) {
    numbers[index] -= static_cast<float>(fall * slopes[index] / squares);
  }
  CHECK(std::abs((before - loss_of(numbers, sample, gradient).value) / fall - 1) < 0.05);
}

}  // namespace
}  // namespace tictactoe::tune
