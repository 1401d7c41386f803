#include "platform/desktop/window/speaker.hpp"

#include <utility>

#include "platform/desktop/window/mixer.hpp"

namespace tictactoe {

void Speaker::play(Sound sound, float volume) {
  {
    const std::scoped_lock lock(mutex_);
    requests_.push_back({sound, volume});
    resting_ = false;
  }
  if (!player_.joinable()) player_ = std::jthread([this](const std::stop_token& stop) { run(stop); });
  changed_.notify_one();
}

void Speaker::rest() {
  {
    const std::scoped_lock lock(mutex_);
    requests_.clear();
    resting_ = true;
  }
  changed_.notify_one();
}

void Speaker::run(const std::stop_token& stop) {
  const auto wanted = [&] {
    std::unique_lock lock(mutex_);
    return changed_.wait(lock, stop, [this] { return !requests_.empty(); }) && !stop.stop_requested();
  };
  while (wanted()) {
    Mixer mixer;
    for (auto requests = next_requests(stop); !requests.empty(); requests = next_requests(stop)) {
      for (const auto& [sound, volume] : requests) mixer.play(name(sound), volume);
    }
  }
  SDL_TLSCleanup();  // SDL does this only for threads of its own
}

std::vector<Speaker::Request> Speaker::next_requests(const std::stop_token& stop) {
  std::unique_lock lock(mutex_);
  changed_.wait_for(lock, stop, quiet_spell_, [this] { return !requests_.empty() || resting_; });
  return std::exchange(requests_, {});
}

}  // namespace tictactoe
