#pragma once

#include <bit>

namespace tictactoe {

/// Lets a loop run over the numbers of the set bits, lowest first.
template <class Bits>
class EachBit {
 public:
  explicit constexpr EachBit(Bits bits) : left_(bits) {}

  [[nodiscard]] constexpr EachBit begin() const { return *this; }
  [[nodiscard]] static constexpr EachBit end() { return EachBit(0); }
  constexpr int operator*() const { return std::countr_zero(left_); }
  constexpr void operator++() { left_ &= left_ - 1; }
  friend constexpr bool operator==(EachBit, EachBit) = default;

 private:
  Bits left_;
};

}  // namespace tictactoe
