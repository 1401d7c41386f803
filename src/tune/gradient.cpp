#include "tune/gradient.hpp"

#include <cmath>

#include "ai/vectorised.hpp"

namespace tictactoe::tune {
namespace {

using namespace lines;
using Features = Model::Features;
using Group = Model::Group;
using Traits = Model::Traits;

/// The weight of the move's loss beside the value's.
constexpr float move_importance = 0.15F;

/// Where a cell's features, and its traits, have those of its lines and of its areas.
constexpr std::array<int, 2> first_feature{0, feature_count - group_width};
constexpr std::array<int, 2> first_trait{feature_count, feature_count + group_width};

template <class Row>
Group part_of(const Row& row, int first) {
  Group part;
  std::copy_n(row.begin() + first, group_width, part.begin());
  return part;
}

template <class Row>
void add_part(Row& row, int first, const Group& part, float factor = 1) {
  for (int index = 0; index < group_width; ++index) row[first + index] += factor * part[index];
}

Group times(Group product, const Group& factors) {
  for (int index = 0; index < group_width; ++index) product[index] *= factors[index];
  return product;
}

class Pass {
 public:
  Pass(const Model& model, const Sample& sample, Model& gradient)
      : model_(model), sample_(sample), gradient_(gradient) {
    read_cells();
    read_groups();
    wanted_ = model.policy_head.back();
    for (int unit = 0; unit < hidden_count; ++unit) {
      const float sum = dot(pool_, model.hidden[unit]) + model.hidden_bias[unit];
      hidden_[unit] = std::max(sum, sum / leak_divisor);
      add(wanted_, model.policy_head[unit], hidden_[unit]);
    }
  }

  double learn_value() {
    const float odds = dot(hidden_, model_.value);
    const float slope = value_slope(odds, sample_.share);
    add(gradient_.value, hidden_, slope);
    add(hidden_slopes_, model_.value, slope);
    return value_loss(odds, sample_.share);
  }

  double learn_move() {
    if (sample_.best < 0) return 0;
    const auto chances = move_chances();
    Traits wanted_slopes{};
    for (int index = 0; index < std::ssize(sample_.cells); ++index) {
      const float slope = move_importance * (chances[index] - (index == sample_.best ? 1.0F : 0.0F));
      policy_slopes_[index] = slope;
      add(wanted_slopes, traits_[index], slope);
      for (int age = 0; age < 2; ++age) gradient_.nearness[age][sample_.cells[index].nearness[age]] += slope;
    }
    add(gradient_.policy_head.back(), wanted_slopes);
    for (int unit = 0; unit < hidden_count; ++unit) {
      add(gradient_.policy_head[unit], wanted_slopes, hidden_[unit]);
      hidden_slopes_[unit] += dot(wanted_slopes, model_.policy_head[unit]);
    }
    return -std::log(chances[sample_.best] + 1e-9);
  }

  /// Carries the slopes of both losses back to the shapes.
  void learn_shapes() {
    for (int unit = 0; unit < hidden_count; ++unit) {
      if (hidden_[unit] < 0) hidden_slopes_[unit] /= leak_divisor;
      gradient_.hidden_bias[unit] += hidden_slopes_[unit];
      add(gradient_.hidden[unit], pool_, hidden_slopes_[unit]);
      add(pool_slopes_, model_.hidden[unit], hidden_slopes_[unit] / pool_divisor);
    }
    learn_groups();
    for (int index = 0; index < std::ssize(sample_.cells); ++index) learn_cell(index);
  }

 private:
  using PerCell = std::array<float, Rules::max_cells>;

  [[nodiscard]] Group gate(const Sample::ActiveCell& cell, int direction) const {
    Group sum{};
    for (const int byte : {direction, 4 + direction})
      add(sum, model_.gates[byte / 2][cell.shapes[byte]], 0.5F);
    return sum;
  }

  void read_cells() {
    for (std::size_t index = 0; index < sample_.cells.size(); ++index) {
      const Sample::ActiveCell& cell = sample_.cells[index];
      Features sum{};
      for (int byte = 0; byte < 8; ++byte) add(sum, model_.shapes[byte / 2][cell.shapes[byte]]);
      Traits& traits = traits_[index] = {};
      for (int each = 0; each < feature_count; ++each) {
        traits[each] = std::min(std::max(sum[each], 0.0F), 1.0F * feature_limit);
        pool_[each] += traits[each] / pool_divisor;
      }
      for (int each = 0; each < 4; ++each) {
        add(groups_[cell.groups[each]], times(part_of(traits, first_feature[0]), gate(cell, each)));
        add(groups_[cell.groups[4 + each]], part_of(traits, first_feature[1]));
      }
    }
  }

  void read_groups() {
    for (int group = 0; group < Groups::limit; ++group) {
      const Group thresholds = model_.thresholds[Groups::kind_of(group)];
      for (int each = 0; each < group_width; ++each)
        groups_[group][each] = std::max(groups_[group][each] - std::abs(thresholds[each]), 0.0F);
      add_part(pool_, first_trait[Groups::kind_of(group)], Group(groups_[group]), 1.0F / pool_divisor);
    }
    for (std::size_t index = 0; index < sample_.cells.size(); ++index) {
      for (int kind = 0; kind < 2; ++kind) {
        Group sum{};
        for (int each = 0; each < 4; ++each) add(sum, groups_[sample_.cells[index].groups[4 * kind + each]]);
        add_part(traits_[index], first_trait[kind], sum);
      }
    }
  }

  void learn_groups() {
    const std::array wanted{part_of(wanted_, first_trait[0]), part_of(wanted_, first_trait[1])};
    std::array<float, Groups::limit> policy_slopes{};
    for (std::size_t index = 0; index < sample_.cells.size(); ++index) {
      for (const int group : sample_.cells[index].groups) policy_slopes[group] += policy_slopes_[index];
    }
    std::array<Group, 2> sums{};
    for (int group = 0; group < Groups::limit; ++group) {
      Group slopes = part_of(pool_slopes_, first_trait[Groups::kind_of(group)]);
      add(slopes, wanted[Groups::kind_of(group)], policy_slopes[group]);
      for (int each = 0; each < group_width; ++each)
        slopes[each] = groups_[group][each] > 0 ? slopes[each] : 0;
      add(sums[Groups::kind_of(group)], slopes);
      group_slopes_[group] = slopes;
    }
    for (int kind = 0; kind < 2; ++kind) {
      for (int each = 0; each < group_width; ++each)
        gradient_.thresholds[kind][each] +=
            model_.thresholds[kind][each] < 0 ? sums[kind][each] : -sums[kind][each];
    }
  }

  void learn_cell(int index) {
    const Sample::ActiveCell& cell = sample_.cells[index];
    const Traits& traits = traits_[index];
    Features slopes;
    for (int each = 0; each < feature_count; ++each)
      slopes[each] = pool_slopes_[each] + wanted_[each] * policy_slopes_[index];
    for (int each = 0; each < 4; ++each) {
      const Group& of_line = group_slopes_[cell.groups[each]];
      add_part(slopes, first_feature[0], times(of_line, gate(cell, each)));
      add_part(slopes, first_feature[1], group_slopes_[cell.groups[4 + each]]);
      const Group of_gate = times(part_of(traits, first_feature[0]), of_line);
      for (const int byte : {each, 4 + each})
        add(gradient_.gates[byte / 2][cell.shapes[byte]], of_gate, 0.5F);
    }
    for (int each = 0; each < feature_count; ++each)
      slopes[each] = traits[each] > 0 && traits[each] < feature_limit ? slopes[each] : 0;
    for (int byte = 0; byte < 8; ++byte) add(gradient_.shapes[byte / 2][cell.shapes[byte]], slopes);
  }

  [[nodiscard]] PerCell move_chances() const {
    const auto logit = [&](int index) {
      const auto& near = sample_.cells[index].nearness;
      return dot(traits_[index], wanted_) + model_.nearness[0][near[0]] + model_.nearness[1][near[1]];
    };
    const float best = logit(sample_.best);
    PerCell chances{};
    float total = 0;
    for (int index = 0; index < std::ssize(sample_.cells); ++index) {
      if (sample_.cells[index].candidate)
        chances[index] = std::exp(std::clamp(logit(index) - best, -25.0F, 25.0F));
      total += chances[index];
    }
    for (float& chance : chances) chance /= total;
    return chances;
  }

  const Model& model_;
  const Sample& sample_;
  Model& gradient_;
  alignas(64) std::array<Traits, Rules::max_cells> traits_;
  std::array<Group, Groups::limit> groups_{};
  std::array<Group, Groups::limit> group_slopes_;
  Traits pool_{};
  Model::Hidden hidden_{};
  Traits wanted_{};
  Traits pool_slopes_{};
  Model::Hidden hidden_slopes_{};
  PerCell policy_slopes_{};
};

}  // namespace

void add_gradient(const Model& model, const Sample& sample, Model& gradient, Loss& loss) {
  vectorised([&] {
    Pass pass(model, sample, gradient);
    loss.value += pass.learn_value();
    loss.extra += pass.learn_move();
    pass.learn_shapes();
  });
}

}  // namespace tictactoe::tune
