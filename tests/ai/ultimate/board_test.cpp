#include "ai/variants/ultimate/board.hpp"

#include <cmath>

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

TEST_CASE("the Ultimate evaluation is the same for a position turned a quarter") {
  Evaluator evaluator(tuned_weights);
  Random random(2);
  for (int sample = 0; sample < 200; ++sample) {
    const Position position = random_position(Rules(Variant::ultimate), random.below(40), random);
    if (position.over()) continue;
    Board turned;
    for (Cell move : position.moves()) turned.play(move_of({8 - move.row, move.column}));
    REQUIRE(std::abs(evaluator.log_odds(turned) - evaluator.log_odds(Board(position))) < 1e-3);
  }
}

}  // namespace tictactoe::ultimate
