#include <map>

#include "support/catch.hpp"
#include "support/positions.hpp"

namespace tictactoe {
namespace {

void count_games(Position& position, std::map<Status, int>& endings) {
  if (position.over()) ++endings[position.status()];
  for (Cell move : position.legal_moves()) {
    position.play(move);
    count_games(position, endings);
    position.undo();
  }
}

std::size_t sequences(Position& position, int length) {
  const auto moves = position.legal_moves();
  if (length == 1) return moves.size();
  std::size_t count = 0;
  for (Cell move : moves) {
    position.play(move);
    count += sequences(position, length - 1);
    position.undo();
  }
  return count;
}

}  // namespace

TEST_CASE("3x3 has the known numbers of positions and games") {
  std::map<Status, int> positions;
  for (const Position& position : all_positions(Rules())) ++positions[position.status()];
  CHECK(positions ==
        std::map<Status, int>{
            {Status::playing, 4520}, {Status::x_won, 626}, {Status::o_won, 316}, {Status::draw, 16}});

  Position empty;
  std::map<Status, int> games;
  count_games(empty, games);
  CHECK(games ==
        std::map<Status, int>{{Status::x_won, 131184}, {Status::o_won, 77904}, {Status::draw, 46080}});
}

TEST_CASE("a win on the ninth cell is a win") {
  CHECK(position_after("a1 b1 c1 a2 b2 c2 b3 a3 c3").status() == Status::x_won);
}

TEST_CASE("the rising diagonal goes to its owner") {
  const Position position = position_after("a1 a3 b1 b2 c3 c1");
  CHECK(position.status() == Status::o_won);
  CHECK(position.final_lines() == std::vector<Line>{{cell("a3"), cell("c1")}});
}

TEST_CASE("a full first row is not a full board") { CHECK_FALSE(position_after("a1 b1 c1").over()); }

TEST_CASE("a move is refused with its cause") {
  CHECK(position_after("b2").refusal(cell("b2")) == Refusal::taken);
  CHECK(position_after("b2").refusal(cell("d1")) == Refusal::off_board);
  CHECK(position_after("a1 a2 b1 b2 c1").refusal(cell("c3")) == Refusal::game_over);
}

TEST_CASE("an over-long line wins whole, except under exact rules") {
  const std::string moves = " a1 a3 b1 b3 d1 d3 e1 e3 c1";
  CHECK(position_after("board 5 line 3" + moves).final_lines() ==
        std::vector<Line>{{cell("a1"), cell("e1")}});
  CHECK_FALSE(position_after("board 5 line 3 rules exact" + moves).over());
}

TEST_CASE("in misere a line loses") {
  CHECK(position_after("rules misere a1 a2 b1 b2 c1").status() == Status::o_won);
}

TEST_CASE("a vanishing mark goes before a line is looked for") {
  const Position full = position_after("rules vanishing a1 a2 b1 b2 c3 a3");
  CHECK(full.next_to_vanish(Mark::x) == cell("a1"));
  CHECK(full.next_to_vanish(Mark::o) == cell("a2"));
  CHECK(full.refusal(cell("a1")) == Refusal::taken);
  CHECK(full.after(cell("c1")).at(cell("a1")) == Mark::none);
  CHECK_FALSE(full.after(cell("c1")).over());
}

TEST_CASE("the third occurrence of a vanishing position is a draw") {
  const std::vector<std::string> cycle{"a1", "c1", "b1", "a2", "c2", "b3", "a3", "c3"};
  Position position{Rules(Variant::vanishing)};
  while (!position.over()) position.play(cell(cycle[position.move_count() % 8]));
  CHECK(position.status() == Status::draw);
  CHECK(position.move_count() == 22);
}

TEST_CASE("Ultimate has the known numbers of move sequences") {
  Position empty{Rules(Variant::ultimate)};
  const std::vector<std::size_t> known{81, 720, 6336, 55080, 473256, 4020960};
  for (int length = 1; length <= 6; ++length) CHECK(sequences(empty, length) == known[length - 1]);
}

TEST_CASE("in Ultimate a move names the next small board, unless that one is closed") {
  CHECK(position_after("rules ultimate e5").refusal(cell("a1")) == Refusal::wrong_board);
  const Position just_won = position_after("rules ultimate b1 d1 c1 g1 a1");
  CHECK(just_won.small_board({0, 0}) == Status::x_won);
  CHECK_FALSE(just_won.required_board());
  CHECK(just_won.refusal(cell("b2")) == Refusal::closed_board);
  CHECK(just_won.legal_moves().size() == 70);
}

TEST_CASE("Ultimate is a draw just when every small board is closed with no line") {
  Random random(1);
  int draws = 0;
  for (int game = 0; game < 100; ++game) {
    const Position end = random_position(Rules(Variant::ultimate), 81, random);
    REQUIRE(end.final_lines().empty() == (end.status() == Status::draw));
    if (end.status() != Status::draw) continue;
    ++draws;
    for (Cell board : Rules().cells()) CHECK(end.small_board(board) != Status::playing);
  }
  CHECK(draws > 0);
}

}  // namespace tictactoe
