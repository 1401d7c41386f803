#pragma once

#include <algorithm>
#include <chrono>
#include <string_view>

#include "tictactoe/ai/engine.hpp"

namespace tictactoe {

/// What a Gomocup manager has said with INFO. Times are in milliseconds.
class MatchSettings {
 public:
  /// Unknown keys are ignored.
  void set(std::string_view key, long long value) {
    if (key == "timeout_turn") turn_ = value;
    if (key == "timeout_match") match_ = value;
    if (key == "time_left") stated_left_ = value;
    if (key == "max_memory") memory_ = value;
    if (key == "max_node") nodes_ = value;
    if (key == "max_depth") depth_ = value;
    if (key == "thread_num") threads_ = std::clamp<long long>(value, 1, Limits::most_threads);
    if (key == "rule") rule_ = value;
  }

  // A manager need not send time_left, so the match clock is kept here too.
  void start_game() { counted_left_.reset(); }
  void charge(std::chrono::milliseconds spent) {
    if (const auto left = time_left()) counted_left_ = *left - spent.count();
    stated_left_.reset();
  }

  /// Nothing under a rule that is not played here.
  [[nodiscard]] std::optional<Variant> variant() const {
    if (rule_ == 0) return Variant::classic;
    return rule_ == 1 ? std::optional(Variant::exact) : std::nullopt;
  }

  [[nodiscard]] std::chrono::milliseconds time_for_move() const {
    long long time = std::clamp(turn_, 0LL, longest_turn);
    if (const auto left = time_left()) time = std::min(time, *left / moves_in_hand);
    return std::chrono::milliseconds(std::max(time - reply_margin - time / 100, 1LL));
  }

  [[nodiscard]] Limits limits() const {
    return {.time = time_for_move(), .nodes = nodes_ > 0 ? nodes_ : Limits::most_nodes, .threads = threads_};
  }

  [[nodiscard]] bool deep_enough(int depth) const { return depth_ > 0 && depth >= depth_; }

  [[nodiscard]] std::size_t memory_for_tables() const {
    if (memory_ <= 0) return Engine::default_memory;
    return std::clamp<long long>(memory_ - program_memory, least_memory, Engine::default_memory);
  }

 private:
  /// Nothing if the match has no limit.
  [[nodiscard]] std::optional<long long> time_left() const {
    const auto left = stated_left_ ? stated_left_ : counted_left_ ? counted_left_ : match_;
    return left && match_ != 0 ? std::optional(std::max(*left, 0LL)) : std::nullopt;
  }

  static constexpr long long longest_turn = 3'600'000;
  static constexpr long long moves_in_hand = 15;  ///< A move gets this share of the match time left.
  static constexpr long long reply_margin = 3;    ///< For the pipe and the scheduler.
  static constexpr long long program_memory = 12 << 20;
  static constexpr long long least_memory = 2 << 20;

  long long turn_ = Limits().time.count();
  std::optional<long long> match_;
  std::optional<long long> stated_left_;  ///< Since the last move.
  std::optional<long long> counted_left_;
  long long memory_ = 0;
  long long nodes_ = 0;
  long long depth_ = 0;
  int threads_ = 1;
  long long rule_ = 0;
};

}  // namespace tictactoe
