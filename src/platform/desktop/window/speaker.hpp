#pragma once

#include <array>
#include <condition_variable>
#include <mutex>
#include <thread>
#include <vector>

#include "gui/sound.hpp"
#include "gui/timeline.hpp"

namespace tictactoe {

/// Plays sounds from a thread of its own, since opening and closing the device can block for seconds.
/// An open device wakes the process many times a second, so it is open only around sounds. With no device
/// there is silence.
class Speaker {
 public:
  explicit Speaker(Duration quiet_spell = std::chrono::seconds(10)) : quiet_spell_(quiet_spell) {}

  /// `volume` is from 0 to 1.
  void play(Sound sound, float volume);
  /// Closes the device without waiting for a quiet spell.
  void rest();

 private:
  struct Request {
    Sound sound;
    float volume;
  };

  void run(const std::stop_token& stop);
  /// Empty when it is time to close the device.
  std::vector<Request> next_requests(const std::stop_token& stop);

  Duration quiet_spell_;
  std::mutex mutex_;  // guards the members below
  std::condition_variable_any changed_;
  std::vector<Request> requests_;
  bool resting_ = false;
  std::jthread player_;  // last, so that it stops before what it uses is destroyed
};

}  // namespace tictactoe
