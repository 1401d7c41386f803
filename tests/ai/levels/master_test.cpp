#include <map>

#include "ai/geometry.hpp"
#include "ai/levels/traps.hpp"
#include "match.hpp"
#include "support/brute_force.hpp"
#include "support/catch.hpp"
#include "support/positions.hpp"

namespace tictactoe {
namespace {

std::vector<Cell> masters_moves(const Position& position, int tries) {
  Engine engine;
  Random random(1);
  std::vector<Cell> moves(tries);
  for (Cell& move : moves) move = choose_move(engine, position, Level::master, {}, random);
  return moves;
}

/// Master's chance of a result against uniformly random moves, over the choices that it is seen to make.
class Odds {
 public:
  Odds(Mark master, Status result) : master_(master), result_(result) {}

  double from(const Position& position) {
    if (position.over()) return position.status() == result_ ? 1 : 0;
    if (const auto found = known_.find(marks_of(position)); found != known_.end()) return found->second;
    const std::vector<Cell> moves =
        position.turn() == master_ ? masters_moves(position, 12) : position.legal_moves();
    double sum = 0;
    for (Cell move : moves) sum += from(position.after(move));
    return known_[marks_of(position)] = sum / static_cast<double>(moves.size());
  }

 private:
  Mark master_;
  Status result_;
  std::map<std::vector<Mark>, double> known_;
};

TEST_CASE("Master beats random moves at least 98% of the time as X and 90% as O") {
  CHECK(Odds(Mark::x, Status::x_won).from(Position()) >= 0.98);
  CHECK(Odds(Mark::o, Status::o_won).from(Position()) >= 0.90);
}

TEST_CASE("Master takes the fastest win and the slowest loss in every 3x3 position") {
  BruteForce solver;
  for (const Position& position : all_positions(Rules(GENERATE(Variant::classic, Variant::misere)))) {
    if (position.over()) continue;
    for (Cell move : masters_moves(position, 4))
      REQUIRE(solver.value_of(position, move) == solver.value_of(position));
  }
}

TEST_CASE("Master opens on corners, edges and the centre") {
  const std::vector<Cell> moves = masters_moves(Position(), 50);
  CHECK(std::set(moves.begin(), moves.end()).size() == 9);
}

TEST_CASE("Master keeps the result where it cannot see the whole game") {
  const Rules rules = GENERATE(Rules(4, 4, 4), Rules(4, 4, 3), Rules(4, 4, 3, Variant::misere));
  BruteForce solver;
  Engine engine;
  Random random(2);
  for (int round = 0; round < 3; ++round) {
    const Position position = random_position(rules, 5, random);
    if (position.over()) continue;
    REQUIRE_FALSE(fully_searchable(position));
    const Cell move = choose_move(engine, position, Level::master, Limits::of_nodes(50'000'000), random);
    CHECK(solver.value_of(position, move) == solver.value_of(position));
  }
}

/// Master's next moves with each of some seeds: three, since one position may have a clear best.
std::vector<std::vector<Cell>> lines_by_seed(const Position& start, int seeds) {
  std::vector<std::vector<Cell>> lines;
  for (int seed = 0; seed < seeds; ++seed) {
    Engine engine;
    Random random(seed);
    Position position = start;
    for (int ply = 0; ply < 3; ++ply)
      position.play(choose_move(engine, position, Level::master, Limits::of_nodes(3000), random));
    lines.push_back(position.moves());
  }
  return lines;
}

TEST_CASE("Master varies by more than symmetry, and a seed repeats its choice") {
  const Position position =
      position_after(GENERATE("board 15 h8 j9", "board 15 rules exact h8 j9", "rules ultimate e5 d4 b1",
                              "board 7 line 4 rules misere b1"));
  CAPTURE(write_record(position));
  REQUIRE(Symmetries(position).none());
  const auto lines = lines_by_seed(position, 6);
  CHECK(std::set(lines.begin(), lines.end()).size() > 1);
  CHECK(lines_by_seed(position, 6) == lines);
}

TEST_CASE("A leaning decides among estimates, but does not outweigh a loss") {
  const auto choice = [](std::string_view record, const char* favourite) {
    const Position position = position_after(record);
    Engine engine;
    Driver& driver = engine.driver(position.rules());
    Task task{.needs_estimate = true, .leanings = std::vector<double>(position.rules().cell_count())};
    task.leanings[position.rules().index(cell(favourite))] = 20;
    return driver.search(position, driver.budget(Limits::of_nodes(20'000)), task).move;
  };
  CHECK(choice("rules ultimate e5", "e4") == cell("e4"));
  CHECK(choice("rules ultimate e5", "d4") == cell("d4"));
  CHECK(choice("board 7 line 3 rules misere a1 g7 b1 g5", "c1") != cell("c1"));
}

TEST_CASE("Master varies among the slowest losses") {
  const Position position = position_after("board 4 line 3 b2 a4 c2");
  BruteForce solver;
  const std::vector<Cell> moves = masters_moves(position, 10);
  CHECK(std::set(moves.begin(), moves.end()).size() > 1);
  for (Cell move : moves) CHECK(solver.value_of(position, move) == solver.value_of(position));
}

TEST_CASE("The cheaper traps are the drawing moves with the most losing replies") {
  Engine engine;
  Driver& driver = engine.driver(Rules());
  // After a corner, seven of the eight replies lose; after an edge or the centre, four.
  std::vector<Cell> traps =
      nearest_traps(driver, Position(), cell("b2"), driver.budget(Limits::of_nodes(100'000'000)));
  CHECK(traps == std::vector{cell("a1"), cell("c1"), cell("a3"), cell("c3")});
}

}  // namespace
}  // namespace tictactoe
