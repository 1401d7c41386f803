#include "match.hpp"
#include "support/brute_force.hpp"
#include "support/catch.hpp"
#include "support/positions.hpp"

namespace tictactoe {
namespace {

/// How often a level plays one of these cells.
double share_of(Level level, const Position& position, const std::set<Cell>& cells) {
  constexpr int tries = 100;
  Engine engine;
  Random random(1);
  int hits = 0;
  for (int each = 0; each < tries; ++each) {
    if (cells.contains(choose_move(engine, position, level, Limits::of_nodes(500), random))) ++hits;
  }
  return static_cast<double>(hits) / tries;
}

TEST_CASE("Every level above beginner takes an immediate win, even with a block to make") {
  const Level level = GENERATE(Level::easy, Level::medium, Level::hard, Level::master);
  CHECK(share_of(level, position_after("a1 a2 b1 b2"), {cell("c1")}) == 1);
  CHECK(share_of(level, position_after("board 15 a1 a3 b1 b3 d1 c3 e1 d3"), {cell("c1")}) == 1);
}

TEST_CASE("Easy often misses a block, and the levels above it never do") {
  const Position position = position_after(
      GENERATE("a1 b2 b1", "board 15 a1 h8 b1 i8 c1 h9 d1", "board 3 rules vanishing a1 b2 b1"));
  const std::set<Cell> block{position.rules().line() == 5 ? cell("e1") : cell("c1")};
  CHECK(share_of(Level::easy, position, block) > 0.3);
  CHECK(share_of(Level::easy, position, block) < 0.75);
  for (Level level : {Level::medium, Level::hard, Level::master})
    CHECK(share_of(level, position, block) == 1);
}

TEST_CASE("Medium can be forked") {
  CHECK(share_of(Level::medium, position_after("a1 b2 c3"), {cell("c1"), cell("a3")}) > 0.3);
}

TEST_CASE("In misere medium and above make no line while they have a choice") {
  const Level level = GENERATE(Level::medium, Level::hard, Level::master);
  CHECK(share_of(level, position_after("board 3 rules misere a1 a2 b1 c3"), {cell("c1")}) == 0);
}

TEST_CASE("Beginner plays anywhere on 3x3, and near the marks on a large board") {
  for (Cell each : position_after("a1").legal_moves())
    CHECK(share_of(Level::beginner, position_after("a1"), {each}) > 0.03);
  std::set<Cell> near;
  for (Cell offset : Rules(5, 5, 5).cells()) near.insert(cell("b10") + offset);
  CHECK(share_of(Level::beginner, position_after("board 15 d12"), near) == 1);
}

TEST_CASE("Each level slips less often than the one below on 3x3") {
  BruteForce solver;
  Engine engine;
  Random random(3);
  const std::vector<Position> positions = all_positions(Rules());
  std::vector<int> slips;
  for (Level level : every<Level>()) {
    slips.push_back(static_cast<int>(std::ranges::count_if(positions, [&](const Position& position) {
      if (position.over()) return false;
      const Cell move = choose_move(engine, position, level, Limits::of_nodes(1'000'000), random);
      return solver.value_of(position, move).outcome != solver.value_of(position).outcome;
    })));
  }
  CAPTURE(slips);
  CHECK(std::ranges::adjacent_find(slips, std::less_equal()) == slips.end());
  CHECK(slips.back() == 0);
}

TEST_CASE("Hard ignores what the engine proves beyond its sight") {
  // Only an edge wins the vanishing game, in 13 plies.
  const Position start{Rules(Variant::vanishing)};
  const std::set<Cell> edges{cell("b1"), cell("a2"), cell("c2"), cell("b3")};
  CHECK(share_of(Level::hard, start, edges) < 0.1);
  CHECK(share_of(Level::master, start, edges) == 1);
}

TEST_CASE("Hard rarely walks into a fork") {
  CHECK(share_of(Level::hard, position_after("a1 b2 c3"), {cell("c1"), cell("a3")}) < 0.3);
}

TEST_CASE("Games repeat with the seed and vary without it") {
  const Rules rules = GENERATE(Rules(), Rules(9, 9, 5), Rules(Variant::ultimate));
  const Level level = GENERATE(Level::beginner, Level::easy, Level::medium, Level::hard);
  const auto game = [&](std::uint64_t seed) { return Match(rules, 300, seed).play(level, level).moves(); };
  CHECK(game(1) == game(1));
  CHECK(std::set{game(1), game(2), game(3), game(4)}.size() > 2);
}

TEST_CASE("Every level plays legal moves with no time, and once stopped") {
  const Rules rules =
      GENERATE(Rules(3, 7, 5), Rules(6, 6, 4, Variant::exact), Rules(7, 7, 3, Variant::misere),
               Rules(Variant::vanishing), Rules(Variant::ultimate));
  std::stop_source source;
  source.request_stop();
  Engine engine;
  Random random(5);
  for (const Limits& limits : {Limits{std::chrono::milliseconds(0)}, Limits{.stop = source.get_token()}}) {
    for (Position position(rules); !position.over();) {
      const Cell move = choose_move(engine, position, random.pick(every<Level>()), limits, random);
      REQUIRE_FALSE(position.refusal(move));
      position.play(move);
    }
  }
}

}  // namespace
}  // namespace tictactoe
