#include "gui/rig.hpp"
#include "support/catch.hpp"
#include "support/text.hpp"
#include "tictactoe/app/words.hpp"

namespace tictactoe {
namespace {

constexpr double back_arrow = 0.35;

/// Against the computer, whose moves are made for it.
void win_a_game(Rig& rig) {
  for (Cell move : {Cell{0, 0}, {0, 1}, {1, 0}, {1, 1}, {2, 0}}) {
    rig.stage().play(move, move.row == 0 ? Actor::person : Actor::computer);
  }
  rig.settle();
}

TEST_CASE("the menu offers every named game") {
  Rig rig;
  for (const Rules& rules : named_games()) {
    rig.key(SDLK_RETURN);
    CHECK(rig.stage().session().rules() == rules);
    rig.key(SDLK_ESCAPE);
    rig.click("game");
  }
}

TEST_CASE("the keyboard chooses an opponent and a side, and Enter plays") {
  Rig rig;
  for (SDL_Keycode code : {SDLK_DOWN, SDLK_DOWN, SDLK_RIGHT, SDLK_DOWN, SDLK_LEFT, SDLK_RETURN})
    rig.key(code);
  CHECK(rig.scene() == "play");
  CHECK(rig.stage().session().seats() == Seats{Level::hard, human});
}

TEST_CASE("a custom game is always one that can be played") {
  Rig rig;
  rig.click("game", back_arrow);
  for (int times = 0; times < 25; ++times) rig.click("line", 0.9);
  CHECK(rig.stage().settings().rules == Rules(8, 8, 6));
  for (int times = 0; times < 25; ++times) {
    rig.click("columns", 0.42);
    rig.click("rows", 0.42);
  }
  CHECK(rig.stage().settings().rules == Rules());
}

TEST_CASE("choices are remembered, and options are not") {
  const TemporaryFolder folder;
  {
    Rig rig("--board 9 --lang zh --mute", &folder);
    rig.click("opponent");
    rig.click("settings");
    for (const char* setting : {"theme", "volume", "motion", "coordinates", "numbers"}) rig.click(setting);
    CHECK(rig.frame().background == theme_named(ThemeName::slate).background);
    CHECK_FALSE(has(rig.log(), "sound: "));
  }
  const Settings expected{{}, ThemeName::slate, 80, false, true, false, true, Rules(), {human, Level::hard}};
  CHECK(Rig("", &folder).stage().settings() == expected);
  CHECK(Rig("--x easy", &folder).stage().settings().seats == Seats{Level::easy, Level::medium});
}

TEST_CASE("choosing a side does not store an opponent that came from an option") {
  Rig rig("--o master");
  rig.click("side");
  CHECK(rig.stage().settings().seats == Seats{Level::master, human});
  CHECK(rig.stage().store.settings().seats == Seats{Level::medium, human});
}

TEST_CASE("the language changes at once") {
  Rig rig;
  rig.click("settings");
  rig.click("language", back_arrow);
  CHECK(rig.stage().words().say("title") == "井字棋");
}

TEST_CASE("Continue returns to the game with its redo history, even after an untouched new game") {
  const TemporaryFolder folder;
  {
    Rig rig("--play --o human", &folder);
    rig.click_cells("a1 b2 c3");
    for (SDL_Keycode code : {SDLK_u, SDLK_n, SDLK_ESCAPE, SDLK_RETURN}) rig.key(code);
    CHECK(rig.moves() == "a1 b2");
  }
  Rig rig("", &folder);
  rig.key(SDLK_RETURN);
  rig.click("redo");
  CHECK(rig.moves() == "a1 b2 c3");
  CHECK(rig.stage().session().seats() == Seats{human, human});
}

TEST_CASE("a pasted record is what Continue returns to, unless the player has a game of their own") {
  Rig rig("--o human");
  const auto continued_after = [&](const std::string& record) {
    rig.paste(record);
    for (SDL_Keycode code : {SDLK_ESCAPE, SDLK_RETURN}) rig.key(code);
    return rig.moves();
  };
  CHECK(continued_after("a1") == "a1");
  CHECK(continued_after("b2") == "b2");
  rig.click_cells("c3");
  CHECK(continued_after("a3") == "b2 c3");
}

TEST_CASE("a damaged file is mentioned, and the game starts") {
  const TemporaryFolder folder;
  folder.write("settings.json", "{");
  Rig rig("", &folder);
  CHECK(has(rig.last("notice: "), "settings.json.kept-1"));
  rig.key(SDLK_RETURN);
  CHECK(rig.scene() == "play");
}

TEST_CASE("three straight wins offer the next level, and a reset asks first") {
  Rig rig;
  for (int game = 0; game < 3; ++game) {
    CHECK_FALSE(has(rig.log(), "next_level"));
    rig.key(SDLK_n);
    win_a_game(rig);
  }
  rig.click("next_level");
  CHECK(rig.stage().session().seats() == Seats{human, Level::hard});

  rig.key(SDLK_ESCAPE);
  rig.click("statistics");
  rig.click("reset");
  rig.click("reset");  // a second click in the same place keeps them
  CHECK(rig.stage().store.statistics().of(Rules(), Level::medium).wins == 3);
  rig.click("reset");
  rig.click("erase");
  CHECK(rig.stage().store.statistics().tallies.empty());
}

TEST_CASE("help covers the game until it is closed, and Quit ends the program") {
  Rig rig("--play");
  for (SDL_Keycode code : {SDLK_F1, SDLK_5, SDLK_ESCAPE, SDLK_1}) rig.key(code);
  CHECK(rig.moves() == "a1");
  rig.click("menu");
  rig.click("quit");
  CHECK(rig.application().finished());
}

}  // namespace
}  // namespace tictactoe
