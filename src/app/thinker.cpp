#include "tictactoe/app/thinker.hpp"

namespace tictactoe {

void Thinker::choose(const Position& position, Level level) {
  // Each question has its own seed, so how far a cancelled one got changes nothing later.
  start([this, position, level, seed = random_.next()](const Limits& limits) {
    Random random(seed);
    publish({choose_move(engine_, position, level, limits, random), {}, {}});
  });
}

void Thinker::advise(const Position& position) {
  start([this, position](const Limits& limits) {
    const Analysis analysis = engine_.analyze(position, limits);
    if (!limits.stop.stop_requested()) publish({{}, Advice{analysis, explain_best(position, analysis)}, {}});
  });
}

void Thinker::review(const Position& end) {
  start([this, end](const Limits& limits) {
    const auto show = [this](const Review& review, int judged) { publish({{}, {}, review, judged}); };
    const auto progress = [&](const Review& review, int judged) {
      show(review, std::min(judged, end.move_count() - 1));
    };
    show(review_game(engine_, end, limits, progress), end.move_count());
  });
}

void Thinker::cancel() {
  worker_.request_stop();
  wait();
  thoughts_ = {};
}

void Thinker::wait() {
  if (worker_.joinable()) worker_.join();
}

Thoughts Thinker::thoughts() const {
  const std::scoped_lock lock(mutex_);
  return thoughts_;
}

void Thinker::start(std::function<void(const Limits&)> job) {
  cancel();
  worker_ = std::jthread([job = std::move(job), limits = limits_](std::stop_token stop) mutable {
    limits.stop = std::move(stop);
    job(limits);
  });
}

void Thinker::publish(Thoughts thoughts) {
  {
    const std::scoped_lock lock(mutex_);
    thoughts_ = std::move(thoughts);
  }
  wake_();
}

}  // namespace tictactoe
