#include "tictactoe/app/thinker.hpp"

#include <mutex>
#include <thread>

namespace tictactoe {
namespace {

/// A hint takes one spare core, if there is one.
int advice_threads() { return std::thread::hardware_concurrency() > 1 ? 2 : 1; }

class ThreadThinker final : public Thinker {
 public:
  explicit ThreadThinker(std::function<void()> wake) : wake_(std::move(wake)) {}

  void ask(Question question) override {
    cancel();
    worker_ = std::jthread([this, question = std::move(question)](const std::stop_token& stop) {
      answer(
          engine_, question, stop, [this](Answer found) { post(std::move(found)); }, advice_threads());
    });
  }

  void cancel() override {
    worker_ = {};
    answer_.reset();
  }

  std::optional<Answer> take() override {
    const std::scoped_lock lock(mutex_);
    return std::exchange(answer_, std::nullopt);
  }

 private:
  void post(Answer found) {
    {
      const std::scoped_lock lock(mutex_);
      answer_ = std::move(found);
    }
    wake_();
  }

  std::function<void()> wake_;
  Engine engine_;
  std::mutex mutex_;
  std::optional<Answer> answer_;
  std::jthread worker_;  // last, so that it stops before what it uses is destroyed
};

}  // namespace

std::unique_ptr<Thinker> make_thinker(std::function<void()> wake) {
  return std::make_unique<ThreadThinker>(std::move(wake));
}

}  // namespace tictactoe
