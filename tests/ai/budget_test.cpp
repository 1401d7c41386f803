#include "ai/budget.hpp"

#include <cmath>

#include "ai/odds.hpp"
#include "support/catch.hpp"

namespace tictactoe {

TEST_CASE("under a node limit no part of a budget, however small, is cut short by the clock") {
  std::uint64_t counter = 0;
  Budget part = Budget(Limits::of_nodes(1ULL << 52U), counter).part(0x1p-20).part(0x1p-20);
  while (part.spend()) continue;
  CHECK(counter == 1U << 12U);
}

TEST_CASE("the engine's own exponential is the library's, to nine places") {
  for (int tenths = -100; tenths <= 100; ++tenths) {
    CHECK(std::abs(exponential(tenths / 10.0) / std::exp(tenths / 10.0) - 1) < 1e-9);
  }
}

}  // namespace tictactoe
