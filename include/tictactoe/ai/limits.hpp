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
  static constexpr int most_threads = 8;

  std::chrono::milliseconds time{1000};
  std::uint64_t nodes = most_nodes;
  std::stop_token stop = {};
  /// Hears of each deeper result, on the thread that searches.
  Report report = {};
  /// With more than one, the same limits no longer give the same answer. Only the first one's nodes are
  /// counted.
  int threads = 1;

  /// A limit that gives the same answer on any machine.
  static Limits of_nodes(std::uint64_t count) { return {any_time, count}; }
};

}  // namespace tictactoe
