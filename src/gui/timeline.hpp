#pragma once

#include <algorithm>
#include <chrono>
#include <optional>

namespace tictactoe {

using Time = std::chrono::steady_clock::time_point;
using Duration = std::chrono::milliseconds;

/// The time as one frame sees it. Asking about something that is still to come books the next frame,
/// so the loop sleeps whenever nobody is waiting.
class Timeline {
 public:
  static constexpr Duration frame{16};

  void begin(Time now, bool reduced_motion) {
    now_ = now;
    reduced_motion_ = reduced_motion;
    next_wake_.reset();
  }

  [[nodiscard]] Time now() const { return now_; }
  [[nodiscard]] std::optional<Time> next_wake() const { return next_wake_; }

  bool reached(Time time) {
    if (now_ < time) next_wake_ = std::min(time, next_wake_.value_or(time));
    return now_ >= time;
  }

  /// How far an animation has got, from 0 to 1. It is a frame ahead, so that its first frame shows something.
  float progress(Time start, Duration length) {
    if (reduced_motion_ || now_ + frame >= start + length) return 1;
    reached(now_ + frame);
    return std::max(std::chrono::duration<float>(now_ + frame - start) / length, 0.0F);
  }

 private:
  Time now_;
  bool reduced_motion_ = false;
  std::optional<Time> next_wake_;
};

}  // namespace tictactoe
