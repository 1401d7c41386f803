#pragma once

#include <thread>
#include <vector>

#include "ai/budget.hpp"

namespace tictactoe {

/// How many threads a search with this budget should use. A short one does not repay starting any.
inline int threads_for(const Budget& budget) {
  constexpr std::uint64_t least_nodes = 5000;
  return budget.threads() > 1 && budget.likely_nodes() >= least_nodes ? budget.threads() : 1;
}

/// Returns `work(0, budget)`. Until it does, each further thread calls `work` with its own number and a
/// budget of its own. They help only by what they leave in the tables.
template <class Work>
auto in_parallel(int threads, Budget& budget, Work work) {
  std::vector<std::jthread> helpers;
  helpers.reserve(threads - 1);
  for (int number = 1; number < threads; ++number) {
    helpers.emplace_back([&work, number, nodes = budget.likely_nodes()](std::stop_token stop) {
      constexpr std::uint64_t margin = 4;  // Nodes may come faster than is likely.
      std::uint64_t counter = 0;
      Budget own({Limits::any_time, margin * nodes, std::move(stop)}, counter);
      work(number, own);
    });
  }
  return work(0, budget);
}

}  // namespace tictactoe
