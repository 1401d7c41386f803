#include "gui/rig.hpp"
#include "gui/scenes/game/move_strip.hpp"
#include "support/catch.hpp"
#include "support/positions.hpp"
#include "support/text.hpp"

namespace tictactoe {
namespace {

TEST_CASE("a retry answers the move, gives another try, and leaves the score alone") {
  Rig rig("--play --o human");
  rig.click_cells("a1 b2 c3 c1 a3 a2 b3");
  rig.settle();
  rig.key(SDLK_r);
  CHECK(rig.last("position: ") == "a1 b2 c3");
  rig.key(SDLK_u);
  CHECK(rig.moves() == "a1 b2 c3");
  for (const char* wrong : {"c1", "a3"}) {
    rig.click_cells(wrong);
    rig.settle();
    CHECK(rig.last("verdict: ") == "wrong");
    CHECK(has(rig.text(), "threaten both"));
  }
  rig.click_cells("b1");
  rig.settle();
  CHECK(occurrences(rig.log(), "verdict: wrong") == 2);
  CHECK(rig.last("verdict: ") == "right");
  rig.click_cells("b3 a3 c1 c2 a2");
  CHECK(rig.last("result: ") == "draw");
  CHECK(rig.session().score() == Score{1, 0, 0});
}

TEST_CASE("retry takes the mistake in view") {
  Rig rig;
  rig.paste("a1 a2 b1 b2 c3 c2");
  rig.settle();
  rig.click_cells("a2");
  rig.key(SDLK_r);
  CHECK(rig.last("position: ") == "a1");
}

TEST_CASE("Show me plays a mistake's line to the end of the game, and changes nothing") {
  Rig rig;
  rig.paste("a1 b2 c3 c1 a3 a2 b3");
  rig.settle();
  if (GENERATE(false, true)) rig.click_cells("c1");
  const std::string in_view = rig.moves();
  rig.key(SDLK_s);
  rig.settle();
  CHECK(position_after("a1 b2 c3 c1 " + rig.last("line: ")).status() == Status::x_won);
  CHECK_FALSE(rig.offers("next"));
  rig.key(SDLK_LEFT);
  CHECK(rig.offers("next"));
  rig.click("close");
  CHECK(rig.moves() == in_view);
}

TEST_CASE("a move tried in the review is answered and kept, and the game is unchanged") {
  Memory memory;
  {
    Rig rig("--play --o human", &memory);
    rig.click_cells("a1 b2 c3 c1 a3 a2 b3");
    rig.settle();
    rig.click("look_back");
    rig.key(SDLK_LEFT);
    rig.click_cells("b1");
    rig.settle();
    CHECK(rig.last("position: ") == "a1 b2 c3 b1");
    CHECK(has(rig.text(), "draw"));
    for (int presses = 0; presses < 2; ++presses) rig.key(SDLK_u);
    CHECK(rig.session().position().over());
    rig.key(SDLK_RIGHT);
    CHECK(rig.context().controller.as<Lookback>()->variations() == std::vector{cell("b1")});
    rig.click_cells("b1");
    rig.click("to_game");
    CHECK(rig.moves() == "a1 b2 c3");
    rig.click("play_here");
    CHECK(rig.session().player() == Mark::o);
    CHECK(rig.session().score() == Score{});
  }
  Rig rig("", &memory);
  rig.click("games");
  rig.settle();
  rig.click("game-1");
  CHECK(rig.session().position().status() == Status::x_won);
  CHECK(rig.session().state().game.branches().back() == Game::Branch{3, {cell("b1")}});
}

TEST_CASE("a saved file holds the game, and as SGF its variations too") {
  Rig rig("--o human");
  rig.paste("board 15 h8 a1 i8 a2 j8 a3 k8 a4 l8");
  rig.key(SDLK_LEFT);
  rig.click_cells("g8");
  rig.click("save");
  CHECK(rig.host().saved.first.ends_with(".sgf"));
  CHECK(read_record(rig.host().saved.second, {}).game.branches().back() == Game::Branch{8, {cell("g8")}});

  rig.paste("rules ultimate e5 d4");
  rig.key(SDLK_s, KMOD_LCTRL);
  CHECK(read_record(rig.host().saved.second, {}).game.position() == rig.session().position());
  rig.key(SDLK_o, KMOD_LCTRL);
  CHECK(rig.host().dialogs == 1);
}

TEST_CASE("a position is set up, refused while it holds a line, and then played or analysed") {
  const std::string button = GENERATE("play_here", "analyse");
  Rig rig;
  for (const char* each : {"games", "setup"}) rig.click(each);
  rig.click_cells("a1 b1 c1");
  CHECK_FALSE(rig.offers(button));
  rig.click("brush_o");
  rig.click_cells("c1 b2");
  for (const std::string& each : {std::string("turn"), button}) rig.click(each);
  rig.click_cells("c1");
  CHECK(rig.scene() == (button == "analyse" ? "result" : "play"));
  CHECK(rig.context().controller.position() == position_after("setup x a1 b1 o b2 turn o c1"));
}

TEST_CASE("with no mistake, retry is not offered") {
  Rig rig;
  rig.paste("b2 a1 c3 c1 b1 b3 a2 c2 a3");
  rig.settle();
  rig.key(SDLK_r);
  CHECK(rig.scene() == "result");
  CHECK_FALSE(rig.offers("retry"));
}

TEST_CASE("the offer of a retry moves neither Play again nor Menu") {
  Rig rig("--play --o human");
  const auto places_after = [&](const std::string& record) {
    rig.key(SDLK_n);
    rig.click_cells(record);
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
  rig.application().activate("c1");
  CHECK((picture_after({}) == fourth));
  CHECK(rig.session().position().move_count() == 7);
}

TEST_CASE("in a game of 200 moves a click reaches either end and a flagged mistake") {
  Review review(200);
  review[120].better.emplace();
  const MoveStrip strip({0, 0, 218, 44}, review, 50);
  CHECK(strip.move_at({2, 20}) == 0);
  CHECK(strip.move_at({216, 20}) == 199);
  CHECK(strip.move_at({126, 20}) == 120);
  CHECK_FALSE(strip.move_at({126, 60}));
}

TEST_CASE("a copied game pastes back, with the player on the side to move") {
  Rig rig("--play --board 15 --o human");
  rig.click_cells("h8 i9 j10");
  rig.key(SDLK_c, KMOD_LCTRL);
  Rig other;
  other.paste(rig.host().clipboard);
  CHECK(other.last("position: ") == "h8 i9 j10");
  CHECK(other.session().player() == Mark::o);
}

TEST_CASE("a broken record is refused, and the game in hand is untouched") {
  Rig rig("--play --o human");
  rig.click_cells("b2");
  rig.paste("a1 a2 a1");
  CHECK(rig.last("notice: ") == "Not opened: move 3 (a1): that cell is taken");
  CHECK(rig.moves() == "b2");
}

TEST_CASE("bare moves that do not fit open as five in a row, and the window says so") {
  Rig rig;
  rig.paste("h8i9j10");
  CHECK(rig.session().rules() == Rules(15, 15, 5));
  CHECK(has(rig.last("notice: "), "15"));
}

TEST_CASE("a file opens from the command line or by a drop") {
  const TemporaryFolder folder;
  Rig rig;
  std::istringstream input;
  CHECK(rig.application().open_file("no-such-file", input));
  CHECK(has(rig.last("notice: "), "no such file"));
  CHECK_FALSE(rig.application().open_file(folder.write("won.txt", "a1 a2 b1 b2 c1"), input));
  rig.send({});
  CHECK(rig.scene() == "result");
  SDL_Event drop{SDL_DROPFILE};
  drop.drop.file = SDL_strdup(folder.write("game.psq", "Piskvorky 15x15, 11:11, 0\n8,8,0\n9,9,0\n").c_str());
  rig.send({drop});
  CHECK(rig.scene() == "play");
  CHECK(rig.moves() == "h8 i9");
}

}  // namespace
}  // namespace tictactoe
