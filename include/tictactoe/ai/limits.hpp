#pragma once

#include <chrono>
#include <cstdint>
#include <stop_token>

#include "tictactoe/ai/progress.hpp"

namespace tictactoe {

/// How much one question to the engine may cost. The first limit reached ends the search.
struct Limits {
  static constexpr std::uint64_t most_nodes = 1ULL << 52U;  ///< A double holds any count up to this.
  static constexpr auto any_time = std::chrono::milliseconds::max();  ///< The clock plays no part.

  std::chrono::milliseconds time{1000};
  std::uint64_t nodes = most_nodes;
  std::stop_token stop = {};
  /// Hears of each deeper result, on the thread that searches.
  Report report = {};

  /// A limit that gives the same answer on any machine.
  static Limits of_nodes(std::uint64_t count) { return {any_time, count}; }
};

}  // namespace tictactoe
