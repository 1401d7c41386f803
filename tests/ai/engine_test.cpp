#include "tictactoe/ai/engine.hpp"

#include "support/brute_force.hpp"
#include "support/catch.hpp"
#include "support/positions.hpp"

namespace tictactoe {

TEST_CASE("every 3x3 position is solved") {
  for (Variant variant : {Variant::classic, Variant::misere}) {
    Engine engine;
    BruteForce reference;
    for (const Position& position : all_positions(Rules(variant))) {
      const Analysis analysis = engine.analyze(position, Limits::of_nodes(10'000'000));
      REQUIRE(analysis.solved);
      for (const auto& [move, value] : analysis.values) REQUIRE(value == reference.value_of(position, move));
    }
  }
}

}  // namespace tictactoe
