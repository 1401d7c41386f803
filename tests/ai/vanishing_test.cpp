#include "support/catch.hpp"
#include "support/positions.hpp"
#include "tictactoe/ai/engine.hpp"

namespace tictactoe {
namespace {

constexpr std::size_t lifetime = Position::vanishing_moves;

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
  for (int sample = 0; sample < 2000; ++sample) {
    const Position position = random_position(Rules(Variant::vanishing), random.below(2 * lifetime), random);
    INFO(write_record(position));
    for (const auto& [move, value] : engine.analyze(position, {}).values) {
      const Position next = position.after(move);
      REQUIRE(value == (next.over() ? Value{Outcome::win, 1} : before(best_value(engine, next))));
    }
  }
}

TEST_CASE("a vanishing move that repeats a position for the third time is a draw") {
  const std::string cycle = " a1 c1 b1 a2 c2 b3 a3 c3";
  const Position position = position_after("rules vanishing" + cycle + cycle + " a1 c1 b1 a2 c2");
  CHECK(Engine().analyze(position, {}).value_of(cell("b3")) == Value{Outcome::draw});
}

}  // namespace tictactoe
