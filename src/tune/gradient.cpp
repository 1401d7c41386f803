#include "tune/gradient.hpp"

#include <cmath>

#include "ai/vectorised.hpp"

namespace tictactoe::tune {
namespace {

using namespace lines;
using Features = Model::Features;

/// The weight of the move's loss beside the value's.
constexpr float move_importance = 0.15F;

class Pass {
 public:
  Pass(const Model& model, const Sample& sample, Model& gradient)
      : model_(model), sample_(sample), gradient_(gradient) {
    for (std::size_t index = 0; index < sample.cells.size(); ++index) {
      Features sum{};
      for (int byte = 0; byte < 8; ++byte) add(sum, model.shapes[byte / 2][sample.cells[index].shapes[byte]]);
      for (float& feature : sum) feature = std::max(feature, 0.0F);
      features_[index] = sum;
      add(pool_, sum, 1.0F / pool_divisor);
    }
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
    Features wanted_slopes{};
    for (int index = 0; index < std::ssize(sample_.cells); ++index) {
      const float slope = move_importance * (chances[index] - (index == sample_.best ? 1.0F : 0.0F));
      policy_slopes_[index] = slope;
      add(wanted_slopes, features_[index], slope);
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
    Features pool_slopes{};
    for (int unit = 0; unit < hidden_count; ++unit) {
      if (hidden_[unit] < 0) hidden_slopes_[unit] /= leak_divisor;
      gradient_.hidden_bias[unit] += hidden_slopes_[unit];
      add(gradient_.hidden[unit], pool_, hidden_slopes_[unit]);
      add(pool_slopes, model_.hidden[unit], hidden_slopes_[unit] / pool_divisor);
    }
    for (std::size_t index = 0; index < sample_.cells.size(); ++index) {
      Features slopes = pool_slopes;
      add(slopes, wanted_, policy_slopes_[index]);
      for (int each = 0; each < feature_count; ++each)
        slopes[each] = features_[index][each] > 0 ? slopes[each] : 0;
      for (int byte = 0; byte < 8; ++byte)
        add(gradient_.shapes[byte / 2][sample_.cells[index].shapes[byte]], slopes);
    }
  }

 private:
  using PerCell = std::array<float, Rules::max_cells>;

  [[nodiscard]] PerCell move_chances() const {
    const auto logit = [&](int index) {
      const auto& near = sample_.cells[index].nearness;
      return dot(features_[index], wanted_) + model_.nearness[0][near[0]] + model_.nearness[1][near[1]];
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
  alignas(64) std::array<Features, Rules::max_cells> features_;
  Features pool_{};
  Model::Hidden hidden_{};
  Features wanted_{};
  Model::Hidden hidden_slopes_{};
  PerCell policy_slopes_{};
};

}  // namespace

void add_gradient(const Model& model, const Sample& sample, Model& gradient, Loss& loss) {
  vectorised([&] {
    Pass pass(model, sample, gradient);
    loss.value += pass.learn_value();
    loss.move += pass.learn_move();
    pass.learn_shapes();
  });
}

}  // namespace tictactoe::tune
