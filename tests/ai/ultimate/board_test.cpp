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
  const Outlook outlook(tuned_weights(), 0.5);
  Random random(2);
  for (int game = 0; game < 10; ++game) {
    Position position{Rules(Variant::ultimate)};
    std::deque<Evaluator> path{Evaluator(Board(), outlook)};
    while (!position.over()) {
      const int move = move_of(random.pick(position.legal_moves()));
      const Board next = Board(position).after(move);
      REQUIRE(path.back().score_after(move, next) ==
              Evaluator(Board(position), outlook).score_after(move, next));
      path.emplace_back(path.back(), move);
      position.play(cell_of(move));
    }
  }
}

TEST_CASE("contempt counts for much in a fresh game of Ultimate, and for little as a draw comes near") {
  const Outlook plain(tuned_weights());
  const Outlook scornful(tuned_weights(), 1);
  const auto gain_of_x = [&](const Board& board, int move) {
    const Board next = board.after(move);
    const int gain =
        Evaluator(board, scornful).score_after(move, next) - Evaluator(board, plain).score_after(move, next);
    return (next.mover() == 0 ? 1.0 : -1.0) * gain / Evaluator::score_unit;
  };
  CHECK(gain_of_x(Board(), move_at(4, 4)) > 0.5);
  CHECK(gain_of_x(Board().after(move_at(4, 4)), move_at(4, 0)) > 0.5);

  Random random(3);
  double sum = 0;
  constexpr int games = 20;
  for (int drawn = 0; drawn < games;) {
    Position position{Rules(Variant::ultimate)};
    while (!position.over()) position.play(random.pick(position.legal_moves()));
    if (position.status() != Status::draw) continue;
    position.undo();
    const int move = move_of(position.moves().back());
    position.undo();
    sum += gain_of_x(Board(position), move);
    ++drawn;
  }
  CHECK(sum / games < 0.3);
}

}  // namespace tictactoe::ultimate
