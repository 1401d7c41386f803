#include "gui/rig.hpp"
#include "gui/scenes/move_strip.hpp"
#include "support/catch.hpp"
#include "support/text.hpp"

namespace tictactoe {
namespace {

TEST_CASE("retry returns to before the last mistake, and leaves the score alone") {
  Rig rig("--play --o human");
  rig.click_cells("a1 b2 c3 c1 a3 a2 b3");
  rig.settle();
  rig.key(SDLK_r);
  CHECK(rig.last("position: ") == "a1 b2 c3");
  rig.click_cells("b1 b3 a3 c1 c2 a2");
  CHECK(rig.last("result: ") == "draw");
  CHECK(rig.stage().session().score() == Score{1, 0, 0});
}

TEST_CASE("with no mistake, retry is not offered") {
  Rig rig;
  rig.paste("b2 a1 c3 c1 b1 b3 a2 c2 a3");
  rig.settle();
  rig.key(SDLK_r);
  CHECK(rig.scene() == "result");
  CHECK_FALSE(has(rig.log(), "button: retry"));
}

TEST_CASE("the offer of a retry moves neither Play again nor Menu") {
  Rig rig;
  const auto places_after = [&](const std::string& record) {
    rig.paste(record);
    rig.settle();
    return rig.last("button: again ") + " " + rig.last("button: menu ");
  };
  const std::string without_retry = places_after("b2 a1 c3 c1 b1 b3 a2 c2 a3");
  CHECK(places_after("a1 b2 c3 c1 a3 a2 b3") == without_retry);
  CHECK(has(rig.log(), "button: retry"));
}

TEST_CASE("the keys and a click on a mark step to the same place, and the game stays whole") {
  Rig rig;
  rig.paste("a1 b2 c3 c1 a3 a2 b3");
  const auto picture_after = [&](std::initializer_list<SDL_Keycode> codes) {
    for (SDL_Keycode code : codes) rig.key(code);
    rig.settle();
    return pixels_of(rig.frame());
  };
  const auto end = picture_after({SDLK_RIGHT});
  const auto fourth = picture_after({SDLK_LEFT, SDLK_LEFT, SDLK_LEFT});
  CHECK((fourth != end));
  CHECK((picture_after({SDLK_END}) == end));
  rig.click_cells("c1");
  CHECK((picture_after({}) == fourth));
  CHECK(rig.stage().position().move_count() == 7);
}

TEST_CASE("in a game of 200 moves a click reaches either end, the next move and a flagged mistake") {
  Review review(200);
  review[120].why.emplace();
  const MoveStrip strip({0, 0, 290, 40}, review, 50);
  CHECK(strip.move_at({10, 20}) == 49);
  CHECK(strip.move_at({280, 20}) == 51);
  CHECK(strip.move_at({35, 20}) == 0);
  CHECK(strip.move_at({255, 20}) == 199);
  CHECK(strip.move_at({170, 20}) == 120);
  CHECK_FALSE(strip.move_at({170, 60}));
}

TEST_CASE("a copied game pastes back, with the player on the side to move") {
  Rig rig("--play --board 15 --o human");
  rig.click_cells("h8 i9 j10");
  rig.key(SDLK_c, KMOD_LCTRL);
  Rig other;
  other.key(SDLK_v, KMOD_LCTRL);
  CHECK(other.last("position: ") == "h8 i9 j10");
  CHECK(other.stage().session().player() == Mark::o);
}

TEST_CASE("a broken record is refused, and the game in hand is untouched") {
  Rig rig("--play --o human");
  rig.click_cells("b2");
  rig.paste("a1 a2 a1");
  CHECK(rig.last("notice: ") == "Not opened: move 3 (a1): that cell is taken");
  CHECK(rig.moves() == "b2");
}

TEST_CASE("a file opens from the command line or by a drop") {
  const TemporaryFolder folder;
  Rig rig(folder.write("won.txt", "a1 a2 b1 b2 c1"));
  CHECK(rig.scene() == "result");
  SDL_Event drop{SDL_DROPFILE};
  drop.drop.file = SDL_strdup(folder.write("game.psq", "Piskvorky 15x15, 11:11, 0\n8,8,0\n9,9,0\n").c_str());
  rig.send({drop});
  CHECK(rig.scene() == "play");
  CHECK(rig.moves() == "h8 i9");
}

}  // namespace
}  // namespace tictactoe
