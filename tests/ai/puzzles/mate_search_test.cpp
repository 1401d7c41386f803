#include "ai/puzzles/mate_search.hpp"

#include "ai/puzzles/positions.hpp"
#include "ai/solver/goal_solver.hpp"
#include "support/brute_force.hpp"
#include "support/catch.hpp"
#include "support/positions.hpp"

namespace tictactoe {
namespace {

/// Holds the search against `truth`, and counts the positions by the length of their win.
template <class Truth>
std::vector<int> compare(const Rules& rules, int games, int fewest_marks, int most, Truth truth) {
  Engine engine;
  Random random(1);
  std::uint64_t nodes = 0;
  Budget budget(Limits::of_nodes(Limits::most_nodes), nodes);
  const auto search = make_mate_search(rules);
  std::vector<int> lengths(most + 1);
  for (int game = 0; game < games; ++game) {
    for (const Position& position : plausible_positions(engine, rules, true, random)) {
      if (position.move_count() < fewest_marks) continue;
      CAPTURE(write_record(position));
      const int length = search->shortest(position, position.turn(), most, budget).value_or(0);
      ++lengths[length];
      REQUIRE((length == 0 || truth(position, length, budget)));
      REQUIRE_FALSE(truth(position, length == 0 ? most : length - 1, budget));
    }
  }
  return lengths;
}

TEST_CASE("the mate search agrees with the solver on boards that it can hold") {
  const Rules rules = GENERATE(Rules(4, 4, 3), Rules(6, 6, 4), Rules(6, 6, 4, Variant::exact), Rules(8, 8, 5),
                               Rules(8, 8, 5, Variant::exact));
  const auto solver = make_goal_solver(1U << 20U);
  const auto lengths = compare(rules, 8, 2, 4, [&](const Position& position, int moves, Budget& budget) {
    return moves > 0 && solver->win_within(position, 2 * moves - 1, budget).known();
  });
  CAPTURE(write_rules(rules));
  CHECK(lengths[0] > 0);
  CHECK(lengths[3] + lengths[4] > 0);
}

TEST_CASE("the mate search agrees with trying every sequence in the variants") {
  const Rules rules = GENERATE(Rules(Variant::misere), Rules(Variant::vanishing), Rules(Variant::ultimate));
  const int first = rules.facts().small_boards ? 35 : 0;
  const auto lengths =
      compare(rules, 8, first, 3, [&](const Position& position, int moves, Budget& /*budget*/) {
        return moves > 0 &&
               wins_within(position, position.turn(), rules.facts().line_loses ? 2 * moves : 2 * moves - 1);
      });
  CHECK(lengths[2] + lengths[3] > 0);
}

TEST_CASE("a four that the defender can throw in costs the attacker a move") {
  const auto length = [](const char* record) {
    const Position position = position_after(record);
    std::uint64_t nodes = 0;
    Budget budget(Limits::of_nodes(Limits::most_nodes), nodes);
    return make_mate_search(position.rules())->shortest(position, Mark::x, 4, budget);
  };
  CHECK(length("board 15 setup x f8 g8 h6 h7 o a1 o1 turn x") == 3);
  CHECK(length("board 15 setup x f8 g8 h6 h7 o a1 b1 c1 turn x") == 4);
}

}  // namespace
}  // namespace tictactoe
