#include "tune/gradient.hpp"

#include <cmath>

#include "ai/lines/tactics.hpp"
#include "ai/variants/ultimate/evaluator.hpp"
#include "support/catch.hpp"
#include "tune/fit.hpp"
#include "tune/ultimate/samples.hpp"

namespace tictactoe::tune {
namespace {

using namespace lines;

template <template <class> class Network>
std::vector<float> numbers_of(const Network<std::int16_t>& weights) {
  return Optimiser(flattened(weights), weights.unit, weights.most).numbers();
}

template <template <class> class Network, class Sample>
Loss loss_of(const std::vector<float>& numbers, Sample sample) {
  Loss loss;
  gradient_of<Network>(numbers, std::span(&sample, 1), loss);
  return loss;
}

/// The logarithm of the odds that the tuner's network gives the mover.
template <template <class> class Network, class Sample>
double odds_of(const Network<std::int16_t>& weights, Sample sample) {
  sample.share = 1;
  return -std::log(std::expm1(loss_of<Network>(numbers_of(weights), sample).value));
}

/// How far the loss falls after a small step down the gradient, as a share of what the gradient promises.
template <template <class> class Network, class Sample>
double share_of_promised_fall(const Network<std::int16_t>& weights, Sample sample) {
  constexpr double fall = 0.001;
  sample.share = 1;
  std::vector<float> numbers = numbers_of(weights);
  Loss before;
  const std::vector<float> slopes = gradient_of<Network>(numbers, std::span(&sample, 1), before);
  double squares = 0;
  for (const float slope : slopes) squares += slope * slope;
  for (std::size_t index = 0; index < numbers.size(); ++index) {
    numbers[index] -= static_cast<float>(fall * slopes[index] / squares);
  }
  const Loss after = loss_of<Network>(numbers, sample);
  return (before.value + before.extra - after.value - after.extra) / fall;
}

ultimate::Playout ultimate_game(Random& random) {
  Player player;
  player.nodes = 50;
  return ultimate::self_play(player, random);
}

Playout self_played(Random& random) {
  Player player;
  player.nodes = 200;
  return self_play(player, random);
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
  for (int compared = 0; compared < 100;) {
    const Playout game = self_played(random);
    Playout so_far{game.side, game.exact, game.result, {}};
    Board board(game.rules());
    Evaluator evaluator(board, tuned_weights());
    for (const Turn& turn : game.turns) {
      so_far.turns.push_back(turn);
      for (const Sample& sample : samples_from(so_far)) {
        CHECK(std::abs(odds_of(tuned_weights(), sample) - 1.0 * evaluator.score() / weight_unit) < 0.1);
        if (sample.best < 0) continue;
        const Loss loss = loss_of<Network>(numbers_of(tuned_weights()), sample);
        CHECK(std::abs(loss.extra - surprise(evaluator, candidates(board), turn.found.move)) < 0.15);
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
  CHECK(std::abs(share_of_promised_fall(tuned_weights(), sample) - 1) < 0.05);
  const ultimate::Sample other = ultimate::samples_from(ultimate_game(random)).at(20);
  CHECK(std::abs(share_of_promised_fall(tuned_networks().ultimate, other) - 1) < 0.05);
}

TEST_CASE("The tuner's Ultimate network gives the engine's score, but for rounding") {
  namespace engine = tictactoe::ultimate;
  Random random(3);
  ultimate::Playout game = ultimate_game(random);
  engine::Board board;
  const engine::Outlook outlook(engine::tuned_weights());
  for (std::size_t ply = 0; ply < 25; board.play(game[ply++].move)) {
    const int move = game[ply].move;
    const int score = engine::Evaluator(board, outlook).score_after(move, board.after(move));
    const ultimate::Sample sample = ultimate::samples_from(game).rbegin()[ply + 1];
    CHECK(std::abs(odds_of(engine::tuned_weights(), sample) - 1.0 * score / engine::Evaluator::score_unit) <
          0.01);
  }
}

TEST_CASE("An Ultimate sample varies into the sample of the game turned a quarter") {
  namespace engine = tictactoe::ultimate;
  Random random(4);
  ultimate::Playout game = ultimate_game(random);
  ultimate::Sample sample = ultimate::samples_from(game).at(10);
  for (ultimate::Turn& turn : game) {
    const Cell cell = engine::cell_of(turn.move);
    turn.move = engine::move_of({8 - cell.row, cell.column});
  }
  const ultimate::Sample turned = ultimate::samples_from(game).at(10);
  for (int tries = 0; tries < 200 && sample.inputs != turned.inputs; ++tries) sample.vary(random);
  CHECK(sample.inputs == turned.inputs);
  CHECK(sample.situation == turned.situation);
}

}  // namespace
}  // namespace tictactoe::tune
