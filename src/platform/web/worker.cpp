#include "platform/web/worker.hpp"

#include "platform/web/wire.hpp"

namespace tictactoe::web {
namespace {

template <class Value>
Value unwrapped(const Json& text) {
  return unpack<Value>(Json::parse(text.get<std::string>()));
}

}  // namespace

void WorkerThinker::ask(Question question) { call_page("ask", pack(question).dump()); }

void WorkerThinker::cancel() { call_page("cancel"); }

std::optional<Answer> WorkerThinker::take() {
  const Json text = call_page("take");
  return text.is_null() ? std::nullopt : std::optional(unwrapped<Answer>(text));
}

void Worker::think(const Json& question) {
  using Clock = std::chrono::steady_clock;
  constexpr std::chrono::milliseconds frame(16);
  Clock::time_point next_post;
  answer(engine_, unwrapped<Question>(question), {}, [&](const Answer& found) {
    if (!found.final && Clock::now() < next_post) return;  // it would be replaced before it was drawn
    call_page("post", {{"answer", pack(found).dump()}, {"final", found.final}});
    next_post = Clock::now() + frame;
  });
}

}  // namespace tictactoe::web
