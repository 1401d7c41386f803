#include "tictactoe/app/thinker.hpp"

#include "support/catch.hpp"
#include "support/positions.hpp"

namespace tictactoe {
namespace {

TEST_CASE("a new question ends the last, however long that had to run, and its answer is never seen") {
  Thinker thinker({std::chrono::hours(1)}, 1, [] {});
  const Position hard = position_after("board 15 h8 a1 o15 i9");
  thinker.choose(hard, Level::master);
  thinker.advise(hard);
  thinker.review(hard);
  thinker.cancel();
  CHECK_FALSE(thinker.thoughts().move);
  CHECK(thinker.thoughts().review.empty());

  thinker.choose(position_after("a1 a2 b1 b2"), Level::master);
  thinker.wait();
  CHECK(thinker.thoughts().move == cell("c1"));
  CHECK_FALSE(thinker.thoughts().advice);
}

}  // namespace
}  // namespace tictactoe
