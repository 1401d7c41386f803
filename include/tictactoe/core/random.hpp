#pragma once

#include <cstdint>
#include <iterator>
#include <random>

namespace tictactoe {

/// Seeded choices that come out the same with every standard library, which its distributions do not.
class Random {
 public:
  explicit Random(std::uint64_t seed) : bits_(seed) {}

  std::uint64_t next() { return bits_(); }
  /// From 0 to `limit` - 1.
  int below(int limit) { return static_cast<int>(next() % static_cast<std::uint64_t>(limit)); }
  /// From 0 up to, but never, 1.
  double fraction() { return static_cast<double>(next() >> 11U) * 0x1p-53; }
  bool chance(double probability) { return fraction() < probability; }

  template <class Items>
  auto pick(const Items& items) {
    return *std::next(std::begin(items), below(static_cast<int>(std::size(items))));
  }

 private:
  std::mt19937_64 bits_;
};

}  // namespace tictactoe
