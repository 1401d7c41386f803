#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "tictactoe/core/rules.hpp"

namespace tictactoe::lines {

/// A cell's index in reading order.
using Spot = int;
inline constexpr Spot no_spot = -1;

/// A list of distinct spots that needs no allocation.
class Spots {
 public:
  void add(Spot spot) { add_if(true, spot); }
  /// Without a branch, which the processor would often mispredict.
  void add_if(bool wanted, Spot spot) {
    spots_[size_] = static_cast<std::int16_t>(spot);
    size_ += wanted ? 1 : 0;
  }

  template <class Predicate>
  void keep_if(Predicate wanted) {
    const int before = size_;
    size_ = 0;
    for (int index = 0; index < before; ++index) add_if(wanted(spots_[index]), spots_[index]);
  }

  [[nodiscard]] bool contains(Spot spot) const { return std::find(begin(), end(), spot) != end(); }
  [[nodiscard]] bool empty() const { return size_ == 0; }
  [[nodiscard]] int size() const { return size_; }
  [[nodiscard]] Spot front() const { return spots_[0]; }
  [[nodiscard]] const std::int16_t* begin() const { return spots_.data(); }
  [[nodiscard]] const std::int16_t* end() const { return spots_.data() + size_; }

 private:
  std::array<std::int16_t, Rules::max_cells + 1> spots_;
  int size_ = 0;
};

}  // namespace tictactoe::lines
