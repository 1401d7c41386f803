#include "gui/rig.hpp"
#include "support/catch.hpp"
#include "support/text.hpp"

namespace tictactoe {
namespace {

TEST_CASE("a whole game by mouse, at any size and density, and again") {
  const auto [width, height, density] =
      GENERATE(table<int, int, int>({{960, 640, 1}, {480, 480, 2}, {500, 900, 1}, {2560, 1440, 1}}));
  Rig rig("--o human");
  rig.resize(width, height, density);
  CHECK(rig.scene() == "menu");
  rig.click("play");
  const std::string board = rig.last("board: ");
  rig.click_cells("c1 a1 b2 a2 a3");
  CHECK(rig.scene() == "result");
  CHECK(rig.last("result: ") == "x_won");
  CHECK(rig.last("sound: ") == "win");
  CHECK(rig.last("board: ") == board);
  rig.click("again");
  CHECK(rig.scene() == "play");
  CHECK(rig.session().score() == Score{0, 1, 0});
}

TEST_CASE("a whole game by keyboard") {
  Rig rig("--o human");
  for (SDL_Keycode code :
       {SDLK_RETURN, SDLK_SPACE, SDLK_UP, SDLK_UP, SDLK_KP_ENTER, SDLK_1, SDLK_KP_1, SDLK_9})
    rig.key(code);
  CHECK(rig.moves() == "b2 b1 a1 a3 c3");
  CHECK(has(rig.text(), "Player\u00A01 wins"));
  rig.key(SDLK_TAB, KMOD_LSHIFT);
  rig.key(SDLK_DOWN);
  rig.key(SDLK_RETURN);
  CHECK(rig.scene() == "play");
  for (SDL_Keycode code : {SDLK_5, SDLK_TAB, SDLK_TAB, SDLK_RETURN})
    rig.key(code);  // the second button is Undo
  CHECK(rig.moves().empty());
}

TEST_CASE("the computer's reply waits to be seen, and a click meanwhile places nothing") {
  Rig rig("--play --o master");
  rig.click_cells("a1 c3");
  CHECK(rig.last("sound: ") == "refusal");
  rig.pass(Duration(390));
  CHECK(rig.moves() == "a1");
  rig.pass(Duration(10));
  CHECK(rig.moves() == "a1 b2");
  rig.key(SDLK_z, KMOD_RCTRL);
  CHECK(rig.moves().empty());
  rig.key(SDLK_y, KMOD_LCTRL);
  CHECK(rig.last("position: ") == "a1 b2");
}

TEST_CASE("a reply to a position that was undone, restarted or left never lands") {
  const SDL_Keycode code = GENERATE(SDLK_u, SDLK_n, SDLK_ESCAPE);
  Rig rig("--play");
  // The search is either still going, or done and waiting for its pause.
  rig.thinker().allowed = GENERATE(false, true);
  rig.click_cells("a1");
  rig.pass(Duration(10));
  REQUIRE(rig.thinker().busy != rig.thinker().allowed);
  rig.key(code);
  CHECK_FALSE(rig.thinker().busy);
  rig.settle();
  CHECK_FALSE(has(rig.log(), "move: o"));
}

TEST_CASE("the computer plays itself to the end of every game") {
  const std::string rules = GENERATE("classic", "exact --board 6", "misere", "vanishing", "ultimate");
  Rig rig("--play --x easy --o beginner --rules " + rules);
  rig.settle();
  CHECK(rig.scene() == "result");
}

TEST_CASE("neither a double click nor a held Enter skips the result") {
  Rig rig("--play --o human");
  rig.click_cells("a1 a2 b1 b2 c1");
  SDL_Event held = Rig::key_event(SDLK_RETURN);
  held.key.repeat = 1;
  const SDL_Rect again = rig.box("button: again ");
  rig.send({Rig::click_event(rig.centre_of("c1"), 2), Rig::click_event({again.x + 5, again.y + 5}, 3), held});
  CHECK(rig.scene() == "result");
}

TEST_CASE("one tap is one mark, but where cells are small the first tap aims") {
  Rig rig("--play --o human");
  rig.resize(360, 640, 2);
  rig.tap("b2");
  CHECK(rig.moves() == "b2");
  CHECK(rig.last("sound: ") == "x");

  rig.paste("board 15 a1");
  for (const char* aim : {"h8", "h9"}) rig.tap(aim);
  CHECK(rig.moves() == "a1");
  rig.tap("h9");
  CHECK(rig.moves() == "a1 h9");
}

TEST_CASE("with stones, row 1 is at the bottom and the sides are Black and White") {
  Rig rig("--play --board 15 --o human --lang zh");
  const SDL_Rect board = rig.box("board: ");
  rig.send({Rig::click_event({board.x + 5, board.y + board.h - 5})});
  CHECK(rig.last("sound: ") == "stone");
  rig.key(SDLK_UP);
  rig.key(SDLK_RETURN);
  CHECK(rig.moves() == "a1 a2");
  CHECK(has(rig.text(), "黑方"));
}

TEST_CASE("each game says what its own rule has just done") {
  const auto [record, click, words] = GENERATE(table<std::string, std::string, std::string>({
      {"rules ultimate", "", "sends the reply"},
      {"rules vanishing a1 a2 b1 b2 c3 a3", "a1", "still there"},
      {"rules vanishing a1 a2 b1 b2 c3 a3", "c1", "did not count"},
      {"board 15 rules exact f8 g7 g8 i9 h8 f9 j8 j6 k8 h10", "i8", "longer than five"},
  }));
  Rig rig("--o human");
  rig.paste(record);
  rig.click_cells(click);
  CHECK(has(rig.text(), words));
}

TEST_CASE("a screen reader is told of cells, moves and the result, and can play") {
  Rig rig("--play --o human");
  rig.click_cells("a1 a2 b1 b2");
  rig.application().activate("c1");
  rig.send({});
  const std::vector<std::string> said = rig.application().take_announcements();
  REQUIRE(said.size() == 3);
  CHECK(said[0] == "X plays c1.");
  CHECK(said[1] == "Player\u00A01 wins");
  CHECK(rig.application().description().cells.at(4).label == "b2, O");
  CHECK(rig.application().title() == "Classic 3 × 3 – Tic-tac-toe");
}

TEST_CASE("shortcuts work on a Cyrillic layout") {
  Rig rig("--play --o human");
  rig.click_cells("b2");
  SDL_Event ghe = Rig::key_event(SDLK_u);
  ghe.key.keysym.sym = 0x433;
  rig.send({ghe});
  CHECK(rig.moves().empty());
}

TEST_CASE("a hint and the outcomes each colour the winning cell, and mark the game as helped") {
  const SDL_Keycode code = GENERATE(SDLK_h, SDLK_v);
  Rig rig;
  rig.paste("a1 a2 b1 b2");
  const auto ground_of = [&](const char* name) {
    rig.settle();
    const SDL_Point centre = rig.centre_of(name);
    return pixels_of(rig.frame())[(centre.y - 60) * rig.frame().size.x + centre.x] & 0xFFFFFFU;
  };
  const Theme& theme = theme_named(ThemeName::paper);
  REQUIRE(ground_of("c1") == theme.background.rgb);
  rig.key(code);
  CHECK(ground_of("c1") != theme.background.rgb);
  CHECK((ground_of("c1") == theme.hint.rgb) == (code == SDLK_h));
  CHECK(ground_of("a3") == theme.background.rgb);
  CHECK(rig.application().description().cells.at(2).label ==
        (code == SDLK_v ? "c1, empty, Wins now" : "c1, empty"));
  CHECK(rig.session().state().round.assisted);
}

TEST_CASE("a win is celebrated for about a second, and then the loop sleeps") {
  Rig rig("--play --o human");
  rig.click_cells("a1 a2 b1 b2 c1");
  rig.pass(Duration(600));
  CHECK(rig.application().next_wake());
  rig.pass(Duration(600));
  CHECK_FALSE(rig.application().next_wake());
}

TEST_CASE("a mark's first ink shows at once, and then the loop sleeps") {
  Rig rig("--play --o human");
  rig.settle();
  const SDL_Point centre = rig.centre_of("b2");
  const int corner = (centre.y - 48) * rig.frame().size.x + centre.x - 48;
  rig.click_cells("b2");
  CHECK(pixels_of(rig.frame())[corner] == (0xFF000000 | theme_named(ThemeName::paper).x.rgb));
  CHECK(rig.application().next_wake());
  rig.pass(Duration(200));
  CHECK_FALSE(rig.application().next_wake());
}

TEST_CASE("a minimised game waits without waking") {
  Rig rig("--play --x easy --o easy");
  rig.send({Rig::window_event(SDL_WINDOWEVENT_MINIMIZED)});
  CHECK_FALSE(rig.application().next_wake());
  rig.send({Rig::window_event(SDL_WINDOWEVENT_RESTORED)});
  rig.settle();
  CHECK(rig.scene() == "result");
}

}  // namespace
}  // namespace tictactoe
