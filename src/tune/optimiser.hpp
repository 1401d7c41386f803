#pragma once

#include <cstdint>
#include <vector>

namespace tictactoe::tune {

/// Adam, with decoupled weight decay, on a flattened network.
class Optimiser {
 public:
  /// In `start`, `unit` stands for 1. No weight will go beyond `most`.
  Optimiser(const std::vector<std::int16_t>& start, int unit, int most);

  [[nodiscard]] const std::vector<float>& numbers() const { return numbers_; }
  /// In fixed point again.
  [[nodiscard]] std::vector<std::int16_t> weights() const;

  void step(const std::vector<float>& slopes, float rate);

 private:
  float unit_;
  float limit_;
  std::vector<float> numbers_;
  std::vector<float> means_;
  std::vector<float> squares_;
  float warmth_ = 0;
};

}  // namespace tictactoe::tune
