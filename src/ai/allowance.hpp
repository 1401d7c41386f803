#pragma once

#include <algorithm>

#include "tictactoe/ai/engine.hpp"

namespace tictactoe {

/// Shares time and nodes among several questions to one engine.
class Allowance {
 public:
  /// It holds `times` as much as `limits`, and no one share exceeds them.
  Allowance(const Engine& engine, Limits limits, double times = 1)
      : engine_(engine), limits_(std::move(limits)), times_(times), first_node_(engine.nodes()) {}

  /// This fraction of what is left, and `most` nodes at most.
  [[nodiscard]] Limits share(double fraction, std::uint64_t most = Limits::most_nodes) const {
    const auto part = [&](auto limit, double spent) {
      const auto whole = static_cast<double>(limit);
      return static_cast<decltype(limit)>(std::clamp((whole * times_ - spent) * fraction, 0.0, whole));
    };
    const std::chrono::duration<double, std::milli> elapsed = Clock::now() - start_;
    const auto nodes =
        part(std::min(limits_.nodes, Limits::most_nodes), static_cast<double>(engine_.nodes() - first_node_));
    const auto time = limits_.time == Limits::any_time
                          ? limits_.time
                          : std::chrono::milliseconds(part(limits_.time.count(), elapsed.count()));
    return {time, std::min(nodes, most), limits_.stop};
  }

 private:
  using Clock = std::chrono::steady_clock;

  const Engine& engine_;
  Limits limits_;
  double times_;
  std::uint64_t first_node_;
  Clock::time_point start_ = Clock::now();
};

}  // namespace tictactoe
