#include "tune/ultimate/samples.hpp"

#include "ai/variants/ultimate/evaluator.hpp"
#include "ai/vectorised.hpp"

namespace tictactoe::tune::ultimate {
namespace {

using namespace tictactoe::ultimate;

/// How much of a position's worth comes from what followed, and not from its own search.
constexpr double hindsight = 0.75;

/// How much foreseeing a draw counts, beside foreseeing the score.
constexpr float draw_weight = 0.1F;

/// Where each of the eight symmetries takes each set of places.
constexpr auto images = [] {
  std::array<std::array<std::uint16_t, all_places + 1>, 8> table{};
  for (int symmetry = 0; symmetry < 8; ++symmetry) {
    for (int place = 0; place < 9; ++place) {
      const int column = symmetry % 2 == 0 ? place % 3 : 2 - place % 3;
      const int row = symmetry % 4 < 2 ? place / 3 : 2 - place / 3;
      const Places image = just(symmetry < 4 ? 3 * row + column : 3 * column + row);
      for (Places rest = 0; rest < just(place); ++rest)
        table[symmetry][just(place) | rest] = table[symmetry][rest] | image;
    }
  }
  return table;
}();

void learn(const Model& model, const Sample& sample, Model& gradient, Loss& loss) {
  Model::Hidden sums = model.bias[sample.situation];
  for (int small = 0; small < 9; ++small) {
    for (const int input : EachBit(sample.inputs[small])) add(sums, model.inputs[small][input]);
  }
  const Model::Hidden& value = model.value[sample.situation];
  Model::Hidden hidden;
  Model::Hidden slopes;
  for (int unit = 0; unit < hidden_count; ++unit) {
    const float level = std::min(std::max(sums[unit], 0.0F), 1.0F);
    hidden[unit] = level * level;
    slopes[unit] = level < 1 ? 2 * level : 0;
  }
  const float odds = dot(hidden, value);
  const float slope = value_slope(odds, sample.share);
  loss.value += value_loss(odds, sample.share);
  const Model::Hidden& decisiveness = model.decisiveness[sample.situation];
  const float excess = dot(hidden, decisiveness) - (sample.decisive ? 1.0F : 0.0F);
  loss.extra += draw_weight * excess * excess / 2;
  for (int unit = 0; unit < hidden_count; ++unit)
    slopes[unit] *= slope * value[unit] + draw_weight * excess * decisiveness[unit];
  add(gradient.decisiveness[sample.situation], hidden, draw_weight * excess);
  add(gradient.value[sample.situation], hidden, slope);
  add(gradient.bias[sample.situation], slopes);
  for (int small = 0; small < 9; ++small) {
    for (const int input : EachBit(sample.inputs[small])) add(gradient.inputs[small][input], slopes);
  }
}

}  // namespace

void Sample::vary(Random& random) {
  const auto& image = images[random.below(images.size())];
  const auto moved = [&](int small) { return std::countr_zero(image[just(small)]); };
  const auto before = inputs;
  for (int small = 0; small < 9; ++small) {
    std::uint64_t& bits = inputs[moved(small)] = before[small];
    // Each side's inputs start with two sets of places.
    for (const int first : {0, 9, inputs_per_side, inputs_per_side + 9}) {
      const Places places = (bits >> first) & all_places;
      bits ^= std::uint64_t{places ^ image[places]} << first;
    }
  }
  if (situation != situation_count - 1) situation = 2 * moved(situation / 2) + situation % 2;
}

std::vector<Sample> samples_from(const Playout& game) {
  std::vector<Board> boards(1);
  for (const Turn& turn : game) boards.push_back(boards.back().after(turn.move));
  std::vector<Sample> samples;
  double share = boards.back().lost() ? 0 : 0.5;
  for (std::size_t index = game.size(); index-- > 0;) {
    const double odds = std::clamp(1.0 * game[index].score / Evaluator::score_unit, -9.0, 9.0);
    share = std::lerp(expected_score(odds), 1 - share, game[index].slipped ? 0 : hindsight);
    const Board& board = boards[index];
    if (board.wins_at_once()) continue;
    Sample sample{{}, situation_of(board), static_cast<float>(share), boards.back().lost()};
    for (int small = 0; small < 9; ++small) sample.inputs[small] = inputs_of(board, board.mover(), small);
    samples.push_back(sample);
  }
  return samples;
}

void add_gradient(const Model& model, const Sample& sample, Model& gradient, Loss& loss) {
  vectorised([&] { learn(model, sample, gradient, loss); });
}

}  // namespace tictactoe::tune::ultimate
