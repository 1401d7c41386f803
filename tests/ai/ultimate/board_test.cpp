#include "ai/variants/ultimate/board.hpp"

#include <cmath>
#include <deque>

#include "ai/variants/ultimate/evaluator.hpp"
#include "support/catch.hpp"
#include "support/positions.hpp"

namespace tictactoe::ultimate {

TEST_CASE("the fast Ultimate board keeps the rules") {
  Random random(1);
  for (int sample = 0; sample < 1000; ++sample) {
    const Position position = random_position(Rules(Variant::ultimate), random.below(70), random);
    const Board board(position);
    INFO(write_record(position));
    REQUIRE(board.over() == position.over());
    REQUIRE(board.lost() == (winner(position.status()) != Mark::none));
    if (board.over()) continue;

    std::set<Cell> moves;
    board.for_each_move([&](int move) { moves.insert(cell_of(move)); });
    const std::vector<Cell> legal = position.legal_moves();
    REQUIRE(moves == std::set(legal.begin(), legal.end()));
    const auto wins = [&](Cell move) { return position.after(move).status() == won_by(position.turn()); };
    REQUIRE(board.wins_at_once() == std::ranges::any_of(legal, wins));
  }
}

TEST_CASE("the Ultimate evaluation is the same move by move as from scratch") {
  Random random(2);
  for (int game = 0; game < 10; ++game) {
    Position position{Rules(Variant::ultimate)};
    std::deque<Evaluator> path{Evaluator(Board(), tuned_weights())};
    while (!position.over()) {
      const int move = move_of(random.pick(position.legal_moves()));
      const Board next = Board(position).after(move);
      REQUIRE(path.back().score_after(move, next) ==
              Evaluator(Board(position), tuned_weights()).score_after(move, next));
      path.emplace_back(path.back(), move);
      position.play(cell_of(move));
    }
  }
}

}  // namespace tictactoe::ultimate
