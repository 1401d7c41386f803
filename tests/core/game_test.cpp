#include "tictactoe/core/game.hpp"

#include "support/catch.hpp"
#include "support/positions.hpp"

namespace tictactoe {
namespace {

TEST_CASE("another move begins a variation, which can become the main line") {
  Game game(position_after("b2 a1 c3"));
  game.seek(1);
  game.play(cell("c1"));
  CHECK(write_moves(game.moves()) == "b2 c1");
  CHECK(write_moves(game.end().moves()) == "b2 a1 c3");
  CHECK(game.shared_moves() == 1);

  game.promote();
  CHECK(game.shared_moves() == 2);
  game.seek(1);
  CHECK(game.continuations() == std::vector{cell("c1"), cell("a1")});
  game.play(cell("a1"));
  CHECK(write_moves(game.moves()) == "b2 a1 c3");
}

TEST_CASE("a game's branches build the same tree again") {
  Random random(1);
  Game game(Position(Rules(4, 4, 4)));
  for (int step = 0; step < 500; ++step) {
    if (game.position().over() || random.chance(0.2)) game.seek(random.below(game.cursor() + 1) - 1);
    game.play(random.pick(game.position().legal_moves()));
  }
  Game copy{Position(game.rules())};
  for (const auto& [ply, moves] : game.branches()) {
    copy.seek(ply);
    for (Cell move : moves) copy.play(move);
  }
  CHECK(game.branches().size() > 50);
  CHECK(copy.branches() == game.branches());
  CHECK(game.branches().front().moves == game.end().moves());
}

TEST_CASE("a set-up knows its side to move, and its marks are no moves") {
  const Setup setup{{cell("a1"), cell("b1")}, {cell("a2"), cell("b2")}, Mark::o};
  const Position end = Position(Rules(), setup).after(cell("c2"));
  CHECK(end.status() == Status::o_won);
  CHECK(end.move_count() == 1);
  CHECK(end.mover(0) == Mark::o);
  CHECK(end.setup() == setup);
  CHECK(position_after("b2 a1").setup() == Setup());
}

}  // namespace
}  // namespace tictactoe
