#include "gui/rig.hpp"
#include "support/catch.hpp"
#include "support/positions.hpp"
#include "support/text.hpp"
#include "tictactoe/app/learn/lessons.hpp"

namespace tictactoe {
namespace {

/// By the engine's own analysis, and not the puzzle's answer.
Cell move_ranked(Rig& rig, bool best) {
  const Analysis analysis = Engine().analyze(rig.context().controller.position(), {});
  const auto merit = [best](const MoveValue& each) { return best ? rank(each.value) : -rank(each.value); };
  return std::ranges::max(analysis.values, {}, merit).move;
}

void solve(Rig& rig) {
  for (int moves = 0; !rig.offers("proceed"); ++moves) {
    REQUIRE(moves < 5);
    rig.click_cells(name(move_ranked(rig, true)));
    rig.settle();
  }
}

TEST_CASE("one click sets a puzzle, which leaves the game in hand alone and can be passed on") {
  Rig rig("--play --o human");
  rig.click_cells("b2");
  for (const char* button : {"menu", "puzzles"}) rig.click(button);
  rig.settle();
  CHECK(rig.scene() == "puzzle");
  const std::string set = rig.last("position: ");
  rig.click("copy");

  rig.click_cells(name(move_ranked(rig, false)));
  rig.settle();
  CHECK(rig.last("verdict: ") == "wrong");
  rig.click("try_again");
  solve(rig);
  CHECK(rig.last("puzzle: ") == "solved");
  for (SDL_Keycode code : {SDLK_ESCAPE, SDLK_RETURN}) rig.key(code);
  CHECK(rig.moves() == "b2");

  Rig other;
  other.paste(rig.host().clipboard);
  other.settle();
  CHECK(other.scene() == "puzzle");
  CHECK(other.moves() == set);
}

TEST_CASE("a lesson shows its idea and sets its tasks, and is remembered") {
  Memory memory;
  {
    Rig rig("", &memory);
    for (const char* button : {"learn", "lesson-1"}) rig.click(button);
    rig.settle();
    CHECK(has(rig.log(), "line: "));
    for (int task = 0; task < lessons()[0].tasks; ++task) {
      rig.key(SDLK_RETURN);
      rig.settle();
      solve(rig);
    }
    CHECK(occurrences(rig.log(), "puzzle: solved") == lessons()[0].tasks);
  }
  Rig rig("", &memory);
  rig.click("learn");
  rig.key(SDLK_RETURN);
  CHECK(has(rig.text(), "Lesson 2"));
}

TEST_CASE("a mistake in the review links to its lesson") {
  Rig rig;
  rig.paste("a1 b2 b1 c1 c3 a3");
  rig.settle();
  rig.click_cells("c3");
  rig.click("lesson");
  CHECK(has(rig.text(), "Lesson 2"));
  rig.key(SDLK_ESCAPE);
  CHECK(rig.moves() == "a1 b2 b1 c1 c3");
}

}  // namespace
}  // namespace tictactoe
