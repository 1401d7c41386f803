#include "tictactoe/app/thinker.hpp"

#include <atomic>
#include <thread>

#include "support/catch.hpp"
#include "support/positions.hpp"

namespace tictactoe {
namespace {

TEST_CASE("a new question ends the last, however long that had to run, and its answer is never seen") {
  std::atomic<int> wakes = 0;
  const auto thinker = make_thinker([&wakes] { ++wakes; });
  const Position hard = position_after("board 15 h8 a1 o15 i9");
  for (const auto kind : {Question::Kind::move, Question::Kind::advice, Question::Kind::review}) {
    thinker->ask({.kind = kind, .position = hard, .time = std::chrono::hours(1)});
  }
  thinker->cancel();
  CHECK_FALSE(thinker->take());

  wakes = 0;
  thinker->ask({Question::Kind::move, position_after("a1 a2 b1 b2")});
  while (wakes == 0) std::this_thread::yield();  // MinGW's atomic wait can miss its notification.
  CHECK(thinker->take().value_or(Answer()).move == cell("c1"));
  CHECK_FALSE(thinker->take());
}

}  // namespace
}  // namespace tictactoe
