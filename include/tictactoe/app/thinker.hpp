#pragma once

#include <functional>
#include <mutex>
#include <thread>

#include "tictactoe/ai/levels.hpp"
#include "tictactoe/ai/review.hpp"

namespace tictactoe {

struct Advice {
  Analysis analysis;
  Explanation hint;
};

/// What has been found so far about the latest question.
struct Thoughts {
  std::optional<Cell> move;
  std::optional<Advice> advice;
  Review review;
  int judged = 0;  ///< How many moves the review has reached.
};

/// Runs the engine in the background, on one question at a time. Asking a new one cancels the last,
/// and an answer to a cancelled question is never seen.
class Thinker {
 public:
  /// `wake` is called on the background thread whenever there are new thoughts.
  Thinker(Limits limits, std::uint64_t seed, std::function<void()> wake)
      : limits_(std::move(limits)), random_(seed), wake_(std::move(wake)) {}

  void choose(const Position& position, Level level);
  void advise(const Position& position);
  void review(const Position& end);
  void cancel();
  /// Blocks until the question is answered.
  void wait();

  [[nodiscard]] Thoughts thoughts() const;

 private:
  void start(std::function<void(const Limits&)> job);
  void publish(Thoughts thoughts);

  Limits limits_;
  Random random_;
  std::function<void()> wake_;
  Engine engine_;
  mutable std::mutex mutex_;
  Thoughts thoughts_;
  std::jthread worker_;  // last, so that it stops before what it uses is destroyed
};

}  // namespace tictactoe
