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
  CHECK(rig.stage().session().score() == Score{0, 1, 0});
}

TEST_CASE("a whole game by keyboard") {
  Rig rig("--o human");
  for (SDL_Keycode code :
       {SDLK_RETURN, SDLK_SPACE, SDLK_UP, SDLK_UP, SDLK_KP_ENTER, SDLK_1, SDLK_KP_1, SDLK_9})
    rig.key(code);
  CHECK(rig.moves() == "b2 b1 a1 a3 c3");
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
  rig.stage().thinker.wait();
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
  rig.click_cells("a1");
  rig.stage().thinker.wait();
  rig.key(code);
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

TEST_CASE("one tap is one mark") {
  Rig rig("--play --o human");
  SDL_Event tap = Rig::click_event(rig.centre_of("b2"));
  tap.button.which = SDL_TOUCH_MOUSEID;
  rig.send({SDL_Event{SDL_FINGERDOWN}, tap, SDL_Event{SDL_FINGERUP}});
  CHECK(rig.moves() == "b2");
  CHECK(rig.last("sound: ") == "x");
}

TEST_CASE("shortcuts work on a Cyrillic layout") {
  Rig rig("--play --o human");
  rig.click_cells("b2");
  SDL_Event ghe = Rig::key_event(SDLK_u);
  ghe.key.keysym.sym = 0x433;
  rig.send({ghe});
  CHECK(rig.moves().empty());
}

TEST_CASE("a hint and the outcomes change the picture, and mark the game as helped") {
  const SDL_Keycode code = GENERATE(SDLK_h, SDLK_v);
  Rig rig("--play");
  rig.key(SDLK_UP);
  rig.settle();
  const auto plain = pixels_of(rig.frame());
  rig.key(code);
  rig.settle();
  CHECK((pixels_of(rig.frame()) != plain));
  CHECK(rig.stage().session().state().round.assisted);
}

TEST_CASE("a mark's first ink shows at once, and then the loop sleeps") {
  Rig rig("--play --o human");
  rig.settle();
  const SDL_Point centre = rig.centre_of("b2");
  const int corner = (centre.y - 48) * rig.frame().size.x + centre.x - 48;
  rig.click_cells("b2");
  CHECK(pixels_of(rig.frame())[corner] == (0xFF000000 | theme_named(ThemeName::paper).x.rgb));
  CHECK(rig.stage().timeline.next_wake());
  rig.pass(Duration(200));
  CHECK_FALSE(rig.stage().timeline.next_wake());
}

TEST_CASE("a minimised game waits without waking") {
  Rig rig("--play --x easy --o easy");
  rig.send({Rig::window_event(SDL_WINDOWEVENT_MINIMIZED)});
  CHECK_FALSE(rig.stage().timeline.next_wake());
  rig.send({Rig::window_event(SDL_WINDOWEVENT_RESTORED)});
  rig.settle();
  CHECK(rig.scene() == "result");
}

}  // namespace
}  // namespace tictactoe
