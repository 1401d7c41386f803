#include "gui/rig.hpp"
#include "support/catch.hpp"
#include "support/positions.hpp"
#include "support/text.hpp"
#include "tictactoe/app/words.hpp"

namespace tictactoe {
namespace {

constexpr double back_arrow = 0.05;

/// Plays the worst move each time, or the best, against the level in the options.
void play_a_game(Rig& rig, bool well) {
  Engine engine;
  for (rig.settle(); rig.scene() == "play"; rig.settle()) {
    const std::vector<MoveValue> values = engine.analyze(rig.session().position(), {}).values;
    const auto merit = [well](const MoveValue& each) { return well ? rank(each.value) : -rank(each.value); };
    rig.click_cells(name(std::ranges::max(values, {}, merit).move));
  }
}

TEST_CASE("the menu offers every named game, and one Enter starts it") {
  Rig rig;
  for (const NamedGame& game : menu_games()) {
    rig.click(std::string(game.name));
    rig.key(SDLK_RETURN);
    CHECK(rig.session().rules() == game.rules);
    rig.key(SDLK_ESCAPE);
  }
}

TEST_CASE("the keyboard chooses an opponent and a side, and Enter plays") {
  Rig rig;
  for (SDL_Keycode code : {SDLK_DOWN, SDLK_DOWN, SDLK_RIGHT, SDLK_DOWN, SDLK_LEFT, SDLK_RETURN})
    rig.key(code);
  CHECK(rig.scene() == "play");
  CHECK(rig.session().seats() == Seats{Level::hard, human});
}

TEST_CASE("a custom game is always one that can be played") {
  Rig rig;
  rig.click("custom");
  for (int times = 0; times < 25; ++times) rig.click("line", 0.9);
  CHECK(rig.context().settings().rules == Rules(8, 8, 6));
  for (int times = 0; times < 25; ++times) {
    rig.click("columns", back_arrow);
    rig.click("rows", back_arrow);
  }
  CHECK(rig.context().settings().rules == Rules());
}

TEST_CASE("choices are remembered, and options are not") {
  Memory memory;
  {
    Rig rig("--board 9 --lang zh --mute", &memory);
    rig.click("hard");
    rig.click("settings");
    for (const char* setting : {"theme", "volume", "motion", "coordinates", "numbers"}) rig.click(setting);
    CHECK(rig.frame().background == theme_named(ThemeName::slate).background);
    CHECK_FALSE(has(rig.log(), "sound: "));
  }
  const Settings expected{{}, ThemeName::slate, 80, false, true, false, true, Rules(), {human, Level::hard}};
  CHECK(Rig("", &memory).context().settings() == expected);
  CHECK(Rig("--x easy", &memory).context().settings().seats == Seats{Level::easy, Level::medium});
}

TEST_CASE("choosing a side does not store an opponent that came from an option") {
  Rig rig("--o master");
  rig.click("side_o");
  CHECK(rig.context().settings().seats == Seats{Level::master, human});
  CHECK(rig.context().store.settings().seats == Seats{Level::medium, human});
}

TEST_CASE("the language changes at once") {
  Rig rig;
  rig.click("settings");
  rig.click("language", back_arrow);
  CHECK(rig.context().preferences.words().say("title") == "井字棋");
}

TEST_CASE("Continue returns to the game with its redo history, even after an untouched new game") {
  Memory memory;
  {
    Rig rig("--play --o human", &memory);
    rig.click_cells("a1 b2 c3");
    for (SDL_Keycode code : {SDLK_u, SDLK_n, SDLK_ESCAPE, SDLK_RETURN}) rig.key(code);
    CHECK(rig.moves() == "a1 b2");
  }
  Rig rig("", &memory);
  rig.key(SDLK_RETURN);
  rig.click("redo");
  CHECK(rig.moves() == "a1 b2 c3");
  CHECK(rig.session().seats() == Seats{human, human});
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
  Memory memory;
  memory.texts["settings.json"] = "{";
  Rig rig("", &memory);
  CHECK(has(rig.last("notice: "), "damaged"));
  rig.key(SDLK_RETURN);
  CHECK(rig.scene() == "play");
}

TEST_CASE("three straight wins offer the next level, and a reset asks first") {
  Rig rig("--o beginner");
  for (int games = 0; !rig.offers("next_level"); ++games) {
    REQUIRE(games < 20);
    rig.key(SDLK_n);
    play_a_game(rig, true);
  }
  const Tally tally = rig.context().store.statistics().of(Rules(), Level::beginner);
  CHECK(tally.streak == 3);
  rig.click("next_level");
  CHECK(rig.session().seats() == Seats{human, Level::easy});

  rig.key(SDLK_ESCAPE);
  for (const char* button : {"games", "statistics", "reset", "reset"}) rig.click(button);
  CHECK(rig.context().store.statistics().of(Rules(), Level::beginner) ==
        tally);  // the second click keeps them
  rig.click("reset");
  rig.click("erase");
  CHECK(rig.context().store.statistics().tallies.empty());
}

TEST_CASE("three straight losses offer the level below") {
  Rig rig("--o master");
  for (int game = 0; game < 3; ++game) {
    CHECK_FALSE(rig.offers("easier_level"));
    rig.key(SDLK_n);
    play_a_game(rig, false);
  }
  CHECK(rig.last("sound: ") == "loss");
  rig.click("easier_level");
  CHECK(rig.session().seats() == Seats{human, Level::hard});
}

TEST_CASE("the score outlives a record of other rules and a restart, and a setting keeps the sides") {
  Memory memory;
  {
    Rig rig("--play --o human", &memory);
    rig.click_cells("a1 a2 b1 b2 c1");
    rig.paste("board 15 h8");
    rig.key(SDLK_ESCAPE);
    rig.click("play");
    CHECK(rig.session().score() == Score{1, 0, 0});
  }
  Rig rig("--o human", &memory);
  for (const char* button : {"settings", "keep_side", "back", "play"}) rig.click(button);
  CHECK(rig.session().score() == Score{1, 0, 0});
  rig.click_cells("a1 a2 b1 b2 c1");
  rig.click("again");
  CHECK(rig.session().score() == Score{2, 0, 0});
}

TEST_CASE(
    "My games opens a finished game in the review, plays an unfinished one on, and asks before deleting") {
  Rig rig("--play --o human");
  rig.click_cells("a1 b2 c3 c1 a3 a2 b3");
  for (SDL_Keycode code : {SDLK_RETURN, SDLK_5, SDLK_n, SDLK_1}) rig.key(code);
  const auto list = [&rig] {
    rig.key(SDLK_ESCAPE);
    rig.click("games");
    rig.settle();
  };
  list();
  CHECK(rig.scene() == "games");
  rig.click("game-2");
  CHECK(rig.scene() == "play");
  CHECK(rig.moves() == "b2");
  list();
  rig.click("game-3");
  rig.settle();
  CHECK(has(rig.text(), "Move 4 decided it"));

  list();
  rig.click("delete-3");
  rig.key(SDLK_RETURN);
  rig.settle();
  CHECK(rig.offers("game-3"));
  for (const char* button : {"delete-3", "confirm"}) rig.click(button);
  rig.settle();
  CHECK(rig.offers("game-2"));
  CHECK_FALSE(rig.offers("game-3"));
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
