#include "platform/desktop/window/speaker.hpp"

#include <utility>

#include "platform/desktop/window/mixer.hpp"

namespace tictactoe {
namespace {

constexpr std::chrono::seconds quiet_spell{10};
/// Looking for a device that is not there holds up the main thread, so it is not done for every sound.
constexpr std::chrono::minutes between_searches{1};

}  // namespace

void Speaker::play(Sound sound, float volume) {
  const std::scoped_lock lock(mutex_);
  if (Time::clock::now() < silent_until_) return;
  requests_.push_back({sound, volume});
  resting_ = false;
  changed_.notify_one();
}

void Speaker::rest() {
  const std::scoped_lock lock(mutex_);
  requests_.clear();
  resting_ = true;
  changed_.notify_one();
}

void Speaker::tend(bool idle) {
  std::unique_lock lock(mutex_);
  const bool wanted = !requests_.empty();
  const bool spent = closed_ && (idle || wanted);
  if (spent) closed_ = false;
  lock.unlock();

  if (spent) stop();
  if (started() || !wanted) return;
  if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) return fall_silent();
  player_ = std::jthread([this](const std::stop_token& token) { run(token); });
}

void Speaker::stop() {
  if (!started()) return;  // Quitting a subsystem that never started would take the window's events with it.
  player_ = {};
  SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

void Speaker::run(const std::stop_token& stop) {
  if (Mixer mixer; mixer.is_open()) {
    for (auto requests = next_requests(stop); !requests.empty(); requests = next_requests(stop)) {
      for (const auto& [sound, volume] : requests) mixer.play(name(sound), volume);
    }
  } else {
    fall_silent();
  }
  SDL_TLSCleanup();  // SDL does this only for threads of its own
  {
    const std::scoped_lock lock(mutex_);
    closed_ = true;
  }
  wake_();
}

std::vector<Speaker::Request> Speaker::next_requests(const std::stop_token& stop) {
  std::unique_lock lock(mutex_);
  changed_.wait_for(lock, stop, quiet_spell, [this] { return !requests_.empty() || resting_; });
  return std::exchange(requests_, {});
}

void Speaker::fall_silent() {
  const std::scoped_lock lock(mutex_);
  requests_.clear();
  silent_until_ = Time::clock::now() + between_searches;
}

}  // namespace tictactoe
