#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

#include "gui/sound.hpp"
#include "gui/timeline.hpp"

namespace tictactoe {

/// Plays sounds from a thread of its own, since opening and closing the device can block for seconds.
/// SDL's audio wakes the process many times a second, so it runs only around sounds. With no device there is
/// silence.
class Speaker {
 public:
  /// `wake` is called, on any thread, when tend() has something to do.
  explicit Speaker(std::function<void()> wake) : wake_(std::move(wake)) {}
  Speaker(const Speaker&) = delete;
  Speaker& operator=(const Speaker&) = delete;
  ~Speaker() { stop(); }

  /// `volume` is from 0 to 1.
  void play(Sound sound, float volume);
  /// Closes the device without waiting for a quiet spell.
  void rest();
  /// Starts and stops SDL's audio, which only the main thread may do. Stopping can be slow, so it waits for
  /// an `idle` turn.
  void tend(bool idle);
  [[nodiscard]] bool started() const { return player_.joinable(); }

 private:
  struct Request {
    Sound sound;
    float volume;
  };

  void stop();
  void run(const std::stop_token& stop);
  /// Empty when it is time to close the device.
  std::vector<Request> next_requests(const std::stop_token& stop);
  void fall_silent();

  std::function<void()> wake_;
  std::jthread player_;
  std::mutex mutex_;  // guards the members below
  std::condition_variable_any changed_;
  std::vector<Request> requests_;
  bool resting_ = false;
  bool closed_ = false;  ///< The player has finished.
  Time silent_until_;
};

}  // namespace tictactoe
