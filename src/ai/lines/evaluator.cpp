#include "ai/lines/evaluator.hpp"

#include <span>

#include "ai/lines/rows.hpp"

namespace tictactoe::lines {
namespace {

// With `Weights::most`, these keep every sum of products within 32 bits.
constexpr int most_activation = 16 * weight_unit - 1;
constexpr int most_pooled = 128 * weight_unit - 1;
constexpr int most_wanted_of_groups = 6 * weight_unit;

constexpr int most_feature = feature_limit * weight_unit - 1;
/// So many changes of a feature can be added within 16 bits.
constexpr int batch_size = INT16_MAX / most_feature;

using Group = Weights::Group;

// Rows are written number by number. GCC copies a whole array in halves, and the next read of it then stalls.

inline std::int16_t positive(std::int16_t number) { return number > 0 ? number : std::int16_t{0}; }

int shape_of(Shapes shapes, int byte) { return static_cast<int>(shapes >> 8 * byte) & 0xff; }

/// Brings a cell's `features` up to date, and adds their `change` to `changes`.
inline void update_features(std::int16_t* __restrict features, std::int16_t* __restrict change,
                            std::int16_t* __restrict changes, Shapes shapes, const Weights& weights) {
  const auto row = [&](int byte) { return weights.shapes[byte / 2][shape_of(shapes, byte)].data(); };
  const std::array rows{row(0), row(1), row(2), row(3), row(4), row(5), row(6), row(7)};
  const std::int16_t limit = is_active(shapes) ? most_feature : 0;
#pragma GCC unroll 2
  for (int first = 0; first < feature_count; first += group_width) {
    TICTACTOE_16_LANES
    for (int index = first; index < first + group_width; ++index) {
      std::int16_t sum = 0;
      for (const std::int16_t* each : rows) sum += each[index];
      const std::int16_t feature = std::min(positive(sum), limit);
      change[index] = static_cast<std::int16_t>(feature - features[index]);
      changes[index] += change[index];
      features[index] = feature;
    }
  }
}

/// A cell's `share` in its line in one direction is its features, times the mean of two gates.
inline void update_line(std::int16_t* __restrict sums, std::int16_t* __restrict share,
                        const std::int16_t* features, Shapes shapes, int direction, const Weights& weights) {
  const Group& own = weights.gates[direction / 2][shape_of(shapes, direction)];
  const Group& other = weights.gates[2 + direction / 2][shape_of(shapes, 4 + direction)];
  Group product;
  Group gates;
  TICTACTOE_16_LANES
  for (int index = 0; index < group_width; ++index) {
    // The factor of 64 that makes a fraction of the gates is shared out, so that neither overflows.
    product[index] = static_cast<std::int16_t>(16 * features[index]);
    gates[index] = static_cast<std::int16_t>(4 * (own[index] + other[index]));
  }
  scale(product, gates);
  TICTACTOE_16_LANES
  for (int index = 0; index < group_width; ++index) {
    const auto change = static_cast<std::int16_t>(product[index] - share[index]);
    sums[index] += change;
    share[index] += change;
  }
}

inline void add(std::int16_t* __restrict sums, const std::int16_t* change) {
  TICTACTOE_16_LANES
  for (int index = 0; index < group_width; ++index) sums[index] += change[index];
}

/// The sum of some groups, each cut off below zero, as traits of the board.
inline void pool_groups(std::int16_t* __restrict traits, std::span<const Group> groups) {
  std::array<std::uint16_t, group_width> sums{};
  for (const Group& group : groups) {
    TICTACTOE_16_LANES
    for (int index = 0; index < group_width; ++index)
      sums[index] += static_cast<std::uint16_t>(positive(group[index]) + pool_divisor / 2) / pool_divisor;
  }
  for (int index = 0; index < group_width; ++index)
    traits[index] = static_cast<std::int16_t>(std::min<std::uint16_t>(sums[index], most_pooled));
}

/// A sum that 16 bits cannot hold is far beyond any that training gives, and could only misorder the moves.
Weights::Traits wanted_traits(const Weights::Hidden& hidden, const Weights& weights) {
  Weights::Traits wanted;
  for (int first = 0; first < trait_count; first += group_width) {
    Group sums;
    TICTACTOE_16_LANES
    for (int index = 0; index < group_width; ++index) sums[index] = weights.policy_head.back()[first + index];
#pragma GCC unroll 16
    for (int unit = 0; unit < hidden_count; ++unit) {
      Group product;
      Group factors;
      TICTACTOE_16_LANES
      for (int index = 0; index < group_width; ++index) {
        product[index] = static_cast<std::int16_t>(8 * hidden[unit]);
        factors[index] = static_cast<std::int16_t>(16 * weights.policy_head[unit][first + index]);
      }
      scale(product, factors);
      add(sums.data(), product.data());
    }
    const std::int16_t most = first < feature_count ? most_activation : most_wanted_of_groups;
    TICTACTOE_16_LANES
    for (int index = 0; index < group_width; ++index)
      wanted[first + index] = std::min(std::max<std::int16_t>(sums[index], -most), most);
  }
  return wanted;
}

}  // namespace

Evaluator::Evaluator(const Board& board, const Weights& weights)
    : board_(board), weights_(weights), groups_(board.rules()) {
  for (Spot spot = 0; spot < board.size(); ++spot) places_[spot] = Nearness::place(board.cell(spot));
  for (int group = 0; group < Groups::limit; ++group) {
    const Group& thresholds = weights.thresholds[Groups::kind_of(group)];
    std::ranges::transform(thresholds, views_[0].groups[group].begin(),
                           [](int each) { return -std::abs(each); });
  }
  views_[1].groups = views_[0].groups;
}

[[gnu::always_inline]] inline void Evaluator::update_cell(View& view, Spot spot, Features& changes) const {
  view.shapes[spot] = board_.shapes(spot);
  const Shapes shapes = from_movers_side(view.shapes[spot], board_.mover());
  Features change;
  update_features(view.features[spot].data(), change.data(), changes.data(), shapes, weights_);
  const Groups::Membership& groups = groups_.of(spot);
#pragma GCC unroll 4
  for (int each = 0; each < 4; ++each) {
    update_line(view.groups[groups[each]].data(), view.shares[spot][each].data(), view.features[spot].data(),
                shapes, each, weights_);
    add(view.groups[groups[4 + each]].data(), &change[feature_count - group_width]);
  }
}

inline void Evaluator::update_cells(View& view) const {
  const Spots changed =
      spots_where(board_.size(), [&](Spot spot) { return view.shapes[spot] != board_.shapes(spot); });
  for (int first = 0; first < changed.size(); first += batch_size) {
    Features changes{};
    for (int index = first; index < std::min(first + batch_size, changed.size()); ++index)
      update_cell(view, changed[index], changes);
    TICTACTOE_16_LANES
    for (int index = 0; index < feature_count; ++index) view.pool[index] += changes[index];
  }
}

inline void Evaluator::update_hidden(View& view) const {
  Weights::Traits pooled;
  for (int index = 0; index < feature_count; ++index) {
    pooled[index] = static_cast<std::int16_t>(
        std::min<unsigned>(static_cast<unsigned>(view.pool[index]) / pool_divisor, most_pooled));
  }
  pool_groups(&pooled[feature_count], std::span(view.groups).first(groups_.line_count()));
  pool_groups(&pooled[feature_count + group_width],
              std::span(view.groups).subspan(Groups::first_area, groups_.area_count()));
  for (int unit = 0; unit < hidden_count; ++unit) {
    const int sum = (dot(pooled, weights_.hidden[unit]) >> weight_bits) + weights_.hidden_bias[unit];
    view.hidden[unit] = static_cast<std::int16_t>(
        std::clamp(std::max(sum, sum / leak_divisor), -most_activation, most_activation));
  }
}

[[gnu::always_inline]] inline int Evaluator::appeal(const View& view, Spot spot,
                                                    const Weights::Traits& wanted) const {
  Weights::Traits traits;
  // No feature is negative, but GCC would copy them in halves.
  for (int index = 0; index < feature_count; ++index) traits[index] = positive(view.features[spot][index]);
#pragma GCC unroll 2
  for (int kind = 0; kind < 2; ++kind) {
    const auto group = [&](int each) { return view.groups[groups_.of(spot)[4 * kind + each]].data(); };
    const std::array groups{group(0), group(1), group(2), group(3)};
    TICTACTOE_16_LANES
    for (int index = 0; index < group_width; ++index) {
      std::int16_t sum = 0;
      for (const std::int16_t* each : groups) sum += positive(each[index]);
      traits[feature_count + kind * group_width + index] = sum;
    }
  }
  return dot(traits, wanted);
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
    const Weights::Traits wanted = wanted_traits(view.hidden, weights_);
    const Nearness latest(board_, 0);
    const Nearness earlier(board_, 1);
    const auto& [to_latest, to_earlier] = weights_.nearness;
    Policy found;
    for (int index = 0; index < moves.size(); ++index) {
      const Spot spot = moves[index];
      const int place = places_[spot];
      found[index] = (appeal(view, spot, wanted) >> weight_bits) + to_latest[latest.at(place)] +
                     to_earlier[earlier.at(place)];
    }
    return found;
  });
}

}  // namespace tictactoe::lines
