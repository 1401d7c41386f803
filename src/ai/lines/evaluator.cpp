#include "ai/lines/evaluator.hpp"

#include "ai/vectorised.hpp"

namespace tictactoe::lines {
namespace {

// With `Weights::most`, these keep every sum of products within 32 bits.
constexpr int most_activation = 16 * weight_unit - 1;
constexpr int most_pooled = 64 * weight_unit;

template <std::size_t count>
int dot(const std::array<std::int16_t, count>& a, const std::array<std::int16_t, count>& b) {
  int sum = 0;
#pragma GCC unroll 4
  for (std::size_t index = 0; index < count; ++index) sum += a[index] * b[index];
  return sum;
}

/// Gives a cell the features of its new shapes, and keeps the pool their sum.
inline void update_features(std::int16_t* __restrict features, std::array<int, feature_count>& pool,
                            Shapes shapes, const Weights& weights) {
  const auto row = [&](int byte) { return weights.shapes[byte / 2][(shapes >> 8 * byte) & 0xffU].data(); };
  const std::array rows{row(0), row(1), row(2), row(3), row(4), row(5), row(6), row(7)};
  const std::int16_t limit = is_active(shapes) ? INT16_MAX : 0;
  Weights::Features change;
  for (int index = 0; index < feature_count; ++index) {
    std::int16_t sum = 0;
    for (const std::int16_t* each : rows) sum += each[index];
    sum = std::min(std::max<std::int16_t>(sum, 0), limit);
    change[index] = static_cast<std::int16_t>(sum - features[index]);
    features[index] = sum;
  }
  // A loop of its own, or the wider type would halve the lanes of the one above.
  for (int index = 0; index < feature_count; ++index) pool[index] += change[index];
}

Weights::Features wanted_features(const Weights::Hidden& hidden, const Weights& weights) {
  std::array<int, feature_count> sums{};
  for (int unit = 0; unit < hidden_count; ++unit) {
#pragma GCC unroll 4
    for (int index = 0; index < feature_count; ++index)
      sums[index] += hidden[unit] * weights.policy_head[unit][index];
  }
  Weights::Features wanted{};
  for (int index = 0; index < feature_count; ++index) {
    const int sum = sums[index] / weight_unit + weights.policy_head.back()[index];
    wanted[index] = static_cast<std::int16_t>(std::clamp(sum, -most_activation, most_activation));
  }
  return wanted;
}

}  // namespace

Evaluator::Evaluator(const Board& board, const Weights& weights) : board_(board), weights_(weights) {
  for (Spot spot = 0; spot < board.size(); ++spot) places_[spot] = Nearness::place(board.cell(spot));
}

inline void Evaluator::update_cells(View& view) const {
  const Spots changed =
      spots_where(board_.size(), [&](Spot spot) { return view.shapes[spot] != board_.shapes(spot); });
  auto pool = view.pool;
  const Side mover = board_.mover();
  for (const Spot spot : changed) {
    view.shapes[spot] = board_.shapes(spot);
    update_features(view.features[spot].data(), pool, from_movers_side(view.shapes[spot], mover), weights_);
  }
  view.pool = pool;
}

inline void Evaluator::update_hidden(View& view) const {
  Features pooled{};
  for (int index = 0; index < feature_count; ++index) {
    pooled[index] = static_cast<std::int16_t>(std::min(view.pool[index] / pool_divisor, most_pooled));
  }
  for (int unit = 0; unit < hidden_count; ++unit) {
    const int sum = dot(pooled, weights_.hidden[unit]) / weight_unit + weights_.hidden_bias[unit];
    view.hidden[unit] = static_cast<std::int16_t>(
        std::clamp(std::max(sum, sum / leak_divisor), -most_activation, most_activation));
  }
}

const Evaluator::View& Evaluator::current_view() {
  View& view = views_[board_.mover()];
  if (view.key == board_.key()) return view;
  view.key = board_.key();
  vectorised([&] {
    update_cells(view);
    update_hidden(view);
  });
  return view;
}

int Evaluator::score() { return dot(current_view().hidden, weights_.value) / weight_unit; }

Evaluator::Policy Evaluator::policy(const Spots& moves) {
  const View& view = current_view();
  return vectorised([&] {
    const Features wanted = wanted_features(view.hidden, weights_);
    const Nearness latest(board_, 0);
    const Nearness earlier(board_, 1);
    const auto& [to_latest, to_earlier] = weights_.nearness;
    Policy found;
    for (int index = 0; index < moves.size(); ++index) {
      const Spot spot = moves[index];
      const int place = places_[spot];
      found[index] = (dot(view.features[spot], wanted) >> weight_bits) + to_latest[latest.at(place)] +
                     to_earlier[earlier.at(place)];
    }
    return found;
  });
}

}  // namespace tictactoe::lines
