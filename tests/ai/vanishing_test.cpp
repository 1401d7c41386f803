#include "ai/vanishing_games.hpp"
#include "support/brute_force.hpp"
#include "support/catch.hpp"
#include "tictactoe/ai/engine.hpp"

namespace tictactoe {
namespace {

Value best_value(Engine& engine, const Position& position) { return engine.best_move(position, {}).value; }

}  // namespace

TEST_CASE("in the vanishing game an edge opening wins in 13 plies") {
  const Analysis analysis = Engine().analyze(Position(Rules(Variant::vanishing)), Limits::of_nodes(1000));
  CHECK(analysis.solved);
  for (const char* edge : {"b1", "a2", "c2", "b3"})
    CHECK(analysis.value_of(cell(edge)) == Value{Outcome::win, 13});
}

// A win counts down to a real line, so values that agree in this way are exact despite the cycles.
TEST_CASE("each vanishing value follows from the rules and the values one move later") {
  Engine engine;
  Random random(3);
  for (int sample = 0; sample < 600; ++sample) {
    const Position position = long_vanishing_game(random.below(50), 0.9, random);
    INFO(write_record(position));
    for (const auto& [move, value] : engine.analyze(position, {}).values) {
      const Position next = position.after(move);
      const Value ending = next.status() == Status::draw ? Value{Outcome::draw} : Value{Outcome::win, 1};
      REQUIRE(value == (next.over() ? ending : before(best_value(engine, next))));
    }
  }
}

TEST_CASE("vanishing values agree with a search of every sequence, where repetitions change them") {
  constexpr int horizon = 7;
  Engine engine;
  Random random(4);
  for (int changed = 0; changed < 12;) {
    const Position position = long_vanishing_game(20 + random.below(20), 0.95, random);
    Position fresh(position.rules());
    for (Cell move : std::span(position.moves()).last(Position::vanishing_moves)) fresh.play(move);
    const Value value = best_value(engine, position);
    if (value == best_value(engine, fresh)) continue;
    ++changed;
    INFO(write_record(position));
    const auto claimed = [&](Outcome outcome) { return value.outcome == outcome && value.plies <= horizon; };
    REQUIRE(wins_within(position, position.turn(), horizon) == claimed(Outcome::win));
    REQUIRE(wins_within(position, opponent(position.turn()), horizon) == claimed(Outcome::loss));
  }
}

TEST_CASE("a vanishing win that would pass through a third repetition is a draw") {
  const Position position =
      position_after("rules vanishing b1 c3 c1 c2 a3 b2 a2 a1 b1 b3 c1 c2 a3 b2 a2 a1 b1 b3 c1");
  CHECK(Engine().analyze(position, {}).value_of(cell("c2")) == Value{Outcome::draw});
}

TEST_CASE("a vanishing move that repeats a position for the third time is a draw") {
  const std::string cycle = " a1 c1 b1 a2 c2 b3 a3 c3";
  const Position position = position_after("rules vanishing" + cycle + cycle + " a1 c1 b1 a2 c2");
  CHECK(Engine().analyze(position, {}).value_of(cell("b3")) == Value{Outcome::draw});
}

}  // namespace tictactoe
