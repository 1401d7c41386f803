#include "ai/endings.hpp"
#include "support/brute_force.hpp"
#include "support/catch.hpp"
#include "tictactoe/ai/levels.hpp"

namespace tictactoe {
namespace {

const Limits ample = Limits::of_nodes(20'000'000);

/// A claim may be vaguer than the truth, but never against it.
bool agrees(Value claim, Value truth) {
  return claim.outcome == Outcome::unknown || (claim.outcome == truth.outcome && claim.plies >= truth.plies);
}

void require_solved(Engine& engine, const Position& position, BruteForce& reference) {
  INFO(write_record(position));
  const Analysis analysis = engine.analyze(position, ample);
  REQUIRE(analysis.solved);
  for (const auto& [move, value] : analysis.values) {
    REQUIRE(name(value) == name(reference.value_of(position, move)));
  }
  if (!analysis.best) return;
  const Value best = reference.value_of(position);
  REQUIRE(analysis.value_of(*analysis.best) == best);
  const MoveValue choice = engine.best_move(position, ample);
  REQUIRE(reference.value_of(position, choice.move) == best);
  REQUIRE(agrees(choice.value, best));
}

void require_truthful(Engine& engine, const Position& position, const Limits& limits, BruteForce& reference) {
  INFO(write_record(position) << limits.nodes << " nodes");
  const MoveValue choice = engine.best_move(position, limits);
  REQUIRE(agrees(choice.value, reference.value_of(position, choice.move)));
  const Analysis analysis = engine.analyze(position, limits);
  for (const auto& [move, value] : analysis.values) {
    const Value truth = reference.value_of(position, move);
    REQUIRE((analysis.solved ? value == truth : agrees(value, truth)));
  }
}

}  // namespace

TEST_CASE("every 3x3 position is solved") {
  const Rules rules(GENERATE(Variant::classic, Variant::misere));
  Engine engine;
  BruteForce reference;
  for (const Position& position : all_positions(rules)) require_solved(engine, position, reference);
}

TEST_CASE("random endings have the brute-force values, and searches cut short claim nothing false") {
  const Rules rules = position_after(GENERATE("board 4 line 3", "board 4 line 4", "board 6x5 line 4",
                                              "board 9x8 line 5", "board 4 line 3 rules exact",
                                              "board 7x3 line 3 rules exact", "board 6 line 4 rules exact",
                                              "board 9x8 line 5 rules exact", "board 4 line 3 rules misere",
                                              "board 5 line 4 rules misere", "board 7x3 line 3 rules misere",
                                              "board 9x8 line 5 rules misere", "rules ultimate"))
                          .rules();
  Engine engine;
  Random random(rules.cell_count());
  for (int game = 0; game < 12; ++game) {
    BruteForce reference;
    Position position = random_ending(rules, rules.facts().small_boards ? 12 : 9, random);
    for (; !position.over(); position.play(random.pick(position.legal_moves()))) {
      require_truthful(engine, position, Limits::of_nodes(random.below(200)), reference);
      require_solved(engine, position, reference);
    }
  }
}

TEST_CASE("set-up positions, with either side to move, have the brute-force values") {
  const Variant variant =
      GENERATE(filter([](Variant each) { return !facts_of(each).size; }, from_range(every<Variant>())));
  const Rules rules = GENERATE_COPY(Rules(variant), Rules(7, 3, 3, variant), Rules(6, 5, 4, variant));
  Engine engine;
  Random random(9);
  for (int game = 0; game < 12; ++game) {
    BruteForce reference;
    Position position = random_setup(rules, 7, random);
    for (; !position.over(); position.play(random.pick(position.legal_moves()))) {
      require_truthful(engine, position, Limits::of_nodes(random.below(50)), reference);
      require_solved(engine, position, reference);
      const Cell move = choose_move(engine, position, Level::master, ample, random);
      REQUIRE(reference.value_of(position, move) == reference.value_of(position));
    }
  }
}

TEST_CASE("small empty boards have their known values") {
  const auto [game, value] = GENERATE(table<std::string, std::string>({
      {"board 4x3 line 3", "win7"},
      {"board 4x4 line 3", "win5"},
      {"board 4x4 line 4", "draw"},
      {"board 5x4 line 4", "draw"},
      {"board 4x5 line 4", "draw"},
      {"board 5x5 line 4", "draw"},
      {"board 6x5 line 4", "win"},
      {"board 5x6 line 4", "win"},
      {"board 6x6 line 4", "win"},
      {"board 5x5 line 5", "draw"},
      {"board 6x6 line 5", "draw"},
  }));
  INFO(game);
  const Analysis analysis = Engine().analyze(position_after(game), Limits::of_nodes(500'000));
  CHECK(name(analysis.value_of(analysis.best.value_or(Cell{}))).starts_with(value));
}

TEST_CASE("the empty 7x7 board is proven a draw") {
  const MoveValue best = Engine().best_move(position_after("board 7 line 5"), Limits::of_nodes(2'000'000));
  CHECK(best.value == Value{Outcome::draw});
}

TEST_CASE("misere 5x5 is solved from 19 empty cells") {
  const Position position = position_after("board 5 line 4 rules misere a4 e1 e4 d5 b1 e2");
  const Analysis analysis = Engine().analyze(position, Limits::of_nodes(1'000'000));
  CHECK(analysis.solved);
  CHECK(analysis.value_of(analysis.best.value_or(Cell{})) == Value{Outcome::loss, 19});
}

TEST_CASE("in 3x3 misere only the centre draws") {
  for (const auto& [move, value] : Engine().analyze(Position(Rules(Variant::misere)), ample).values) {
    CHECK(value.outcome == (move == cell("b2") ? Outcome::draw : Outcome::loss));
  }
}

}  // namespace tictactoe
