#pragma once

#include <algorithm>

#include "tictactoe/ai/limits.hpp"

namespace tictactoe {

/// Counts a search's nodes against its limits. A step of the search takes a part of the budget, and
/// what the part spends, the whole has spent.
class Budget {
 public:
  using Clock = std::chrono::steady_clock;

  /// `counter` is raised by one for each node.
  Budget(const Limits& limits, std::uint64_t& counter)
      : Budget(counter, std::min(limits.nodes, Limits::most_nodes),
               limits.time == Limits::any_time ? never : Clock::now() + limits.time, limits.stop,
               std::clamp(limits.threads, 1, Limits::most_threads)) {}

  /// Counts a node; false when the search must stop.
  bool spend() {
    if (++counter_ % poll_interval == 0) poll();
    return !spent_ && counter_ < last_node_;
  }

  /// Whether spend() has failed, or would. It does not read the clock.
  [[nodiscard]] bool spent() const { return spent_ || counter_ >= last_node_; }

  /// Reads the clock and the stop token now; true when the search must stop.
  bool poll() {
    spent_ = spent_ || stop_.stop_requested() || Clock::now() >= deadline_;
    return spent();
  }

  /// The counter's reading, which includes the nodes of every other budget that shares it.
  [[nodiscard]] std::uint64_t nodes() const { return counter_; }

  [[nodiscard]] int threads() const { return threads_; }

  /// About how many nodes are left, taking a microsecond for each.
  [[nodiscard]] std::uint64_t likely_nodes() const {
    if (deadline_ == never) return nodes_left();
    const auto time = std::chrono::duration_cast<std::chrono::microseconds>(deadline_ - Clock::now());
    return std::min<std::uint64_t>(nodes_left(), std::max<std::int64_t>(time.count(), 0));
  }

  /// This fraction of the time and nodes that are left.
  [[nodiscard]] Budget part(double fraction, std::uint64_t most = Limits::most_nodes) const {
    const auto nodes = static_cast<double>(nodes_left()) * fraction;
    const auto now = Clock::now();
    const auto deadline =
        deadline_ == never ? never
                           : now + std::chrono::duration_cast<Clock::duration>((deadline_ - now) * fraction);
    return {counter_, std::min(static_cast<std::uint64_t>(nodes), most), deadline, stop_, threads_};
  }

  /// So many nodes more, whatever is left, for work that must be finished. Only a stop cuts it short.
  [[nodiscard]] Budget overtime(std::uint64_t nodes) const { return {counter_, nodes, never, stop_, 1}; }

 private:
  static constexpr std::uint64_t poll_interval = 256;
  static constexpr auto never = Clock::time_point::max();

  Budget(std::uint64_t& counter, std::uint64_t nodes, Clock::time_point deadline, std::stop_token stop,
         int threads)
      : counter_(counter),
        last_node_(counter + nodes),
        deadline_(deadline),
        stop_(std::move(stop)),
        threads_(threads) {
    poll();
  }

  [[nodiscard]] std::uint64_t nodes_left() const { return last_node_ - std::min(counter_, last_node_); }

  std::uint64_t& counter_;
  std::uint64_t last_node_;
  Clock::time_point deadline_;
  std::stop_token stop_;
  int threads_;
  bool spent_ = false;
};

}  // namespace tictactoe
