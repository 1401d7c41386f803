#pragma once

#include "platform/web/page.hpp"
#include "tictactoe/app/thinker.hpp"

// Questions and answers cross as strings, since a script's numbers would round a seed.

namespace tictactoe::web {

/// The page's end: assets/web/thinker.js runs the workers, and keeps the latest answer.
class WorkerThinker : public Thinker {
 public:
  void ask(Question question) override;
  void cancel() override;
  std::optional<Answer> take() override;
};

/// The worker's end. Nothing can stop it in mid-thought but the end of the worker.
class Worker {
 public:
  Worker() = default;
  Worker(const Worker&) = delete;
  Worker& operator=(const Worker&) = delete;

  const Callback callback = [this](const Json& question) { return think(question), Json(); };

 private:
  void think(const Json& question);

  Engine engine_;
};

}  // namespace tictactoe::web
