#include "ai/lines/evaluator.hpp"

namespace tictactoe::lines {
namespace {

// The loops here are plain, short and in 16 bits so that compilers turn them into vector instructions.

constexpr int activation_limit = 16 * weight_unit;

template <std::size_t count>
int dot(const std::array<std::int16_t, count>& a, const std::array<std::int16_t, count>& b) {
  int sum = 0;
#pragma GCC unroll 1
  for (std::size_t index = 0; index < count; ++index) sum += a[index] * b[index];
  return sum;
}

Weights::Features features_of(Shapes shapes, const Weights& weights) {
  Weights::Features sum{};
  for (int byte = 0; byte < 8; ++byte) {
    const auto& row = weights.shapes[byte / 4][(shapes >> 8 * byte) & 0xffU];
    for (int index = 0; index < feature_count; ++index) sum[index] += row[index];
  }
  const std::int16_t limit = is_active(shapes) ? INT16_MAX : 0;
  for (auto& feature : sum) feature = std::min(std::max<std::int16_t>(feature, 0), limit);
  return sum;
}

}  // namespace

int Evaluator::score() { return dot(current_view().hidden, weights_.value) / weight_unit; }

void Evaluator::study_moves() {
  const View& view = current_view();
  std::array<int, feature_count> sum{};
  for (int unit = 0; unit < hidden_count; ++unit) {
    for (int index = 0; index < feature_count; ++index) {
      sum[index] += view.hidden[unit] * weights_.taste[unit][index];
    }
  }
  for (int index = 0; index < feature_count; ++index) {
    const int taste = sum[index] / weight_unit + weights_.taste.back()[index];
    taste_[index] = static_cast<std::int16_t>(std::clamp(taste, -activation_limit, activation_limit));
  }
}

int Evaluator::appeal(Spot spot) const {
  return dot(views_[board_.mover()].features[spot], taste_) / weight_unit +
         weights_.nearness[0][nearness(board_, spot, board_.recent(0))] +
         weights_.nearness[1][nearness(board_, spot, board_.recent(1))];
}

const Evaluator::View& Evaluator::current_view() {
  View& view = views_[board_.mover()];
  if (view.key == board_.key()) return view;
  view.key = board_.key();
  update_cells(view);
  Features halved;  // To fit in a signed number.
  for (int index = 0; index < feature_count; ++index) halved[index] = view.pool[index] / 2;
  for (int unit = 0; unit < hidden_count; ++unit) {
    const int sum = dot(halved, weights_.hidden[unit]) / (weight_unit * pool_divisor / 2);
    view.hidden[unit] = std::clamp(sum + weights_.hidden_bias[unit], 0, activation_limit);
  }
  return view;
}

void Evaluator::update_cells(View& view) const {
  Spots changed;
  for (Spot spot = 0; spot < board_.size(); ++spot)
    changed.add_if(view.shapes[spot] != board_.shapes(spot), spot);
  auto pool = view.pool;
  for (const Spot spot : changed) {
    view.shapes[spot] = board_.shapes(spot);
    const Features features = features_of(from_movers_side(view.shapes[spot], board_.mover()), weights_);
    for (int index = 0; index < feature_count; ++index)
      pool[index] += features[index] - view.features[spot][index];
    view.features[spot] = features;
  }
  view.pool = pool;
}

}  // namespace tictactoe::lines
