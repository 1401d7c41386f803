#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

#include "ai/each_bit.hpp"
#include "ai/vectorised.hpp"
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
  [[nodiscard]] Spot operator[](int index) const { return spots_[index]; }
  [[nodiscard]] Spot front() const { return spots_[0]; }
  [[nodiscard]] const std::int16_t* begin() const { return spots_.data(); }
  [[nodiscard]] const std::int16_t* end() const { return spots_.data() + size_; }

 private:
  std::array<std::int16_t, Rules::max_cells + 1> spots_;
  int size_ = 0;
};

/// The spots below `size` that pass a test. The test is made in a loop that compilers can vectorise.
template <class Predicate>
Spots spots_where(int size, Predicate wanted) {
  std::array<std::uint8_t, Rules::max_cells + 64> flags{};
  TICTACTOE_16_LANES
  for (Spot spot = 0; spot < size; ++spot) flags[spot] = wanted(spot) ? 1 : 0;
  Spots found;
  for (Spot first = 0; first < size; first += 64) {
    std::uint64_t bits = 0;
    for (int byte = 0; byte < 64; byte += 8) {
      std::uint64_t eight = 0;
      std::memcpy(&eight, &flags[first + byte], sizeof eight);
      // The product gathers the lowest bit of each byte into the highest byte.
      constexpr bool little = std::endian::native == std::endian::little;
      bits |= (eight * (little ? 0x0102040810204080 : 0x8040201008040201) >> 56U) << byte;
    }
    for (const int bit : EachBit(bits)) found.add(first + bit);
  }
  return found;
}

}  // namespace tictactoe::lines
