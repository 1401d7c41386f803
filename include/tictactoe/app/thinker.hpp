#pragma once

#include <memory>
#include <utility>

#include "tictactoe/app/question.hpp"

namespace tictactoe {

/// Has the engine work on one question at a time, wherever the platform lets it.
class Thinker {
 public:
  virtual ~Thinker() = default;

  /// Replaces the last question, whose answers are then never seen.
  virtual void ask(Question question) = 0;
  virtual void cancel() = 0;
  /// The latest answer, if there is a new one.
  virtual std::optional<Answer> take() = 0;
};

/// Works only when its answer is wanted, and keeps the caller waiting for it.
class BlockingThinker : public Thinker {
 public:
  void ask(Question question) override { question_ = std::move(question); }
  void cancel() override { question_.reset(); }

  std::optional<Answer> take() override {
    std::optional<Answer> last;
    if (const auto question = std::exchange(question_, std::nullopt)) {
      answer(engine_, *question, {}, [&last](Answer found) { last = std::move(found); });
    }
    return last;
  }

 private:
  Engine engine_;
  std::optional<Question> question_;
};

/// One that works in the background; each platform defines it. `wake` is called, on any thread, when there is
/// an answer to take.
std::unique_ptr<Thinker> make_thinker(std::function<void()> wake);

}  // namespace tictactoe
