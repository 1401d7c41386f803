#pragma once

#include <chrono>
#include <cstdint>
#include <limits>
#include <stop_token>

namespace tictactoe {

/// How much one question to the engine may cost. The first limit reached ends the search.
struct Limits {
  std::chrono::milliseconds time{1000};
  std::uint64_t nodes = std::numeric_limits<std::uint64_t>::max();
  std::stop_token stop = {};

  /// A limit that gives the same answer on any machine.
  static Limits of_nodes(std::uint64_t count) { return {std::chrono::hours(1), count}; }
};

}  // namespace tictactoe
