#pragma once

#include "support/catch.hpp"
#include "support/positions.hpp"
#include "tictactoe/ai/value.hpp"

namespace tictactoe {

/// The line is legal. If its first move has a proven value, a win or loss ends so within the length, and a
/// draw does not end otherwise.
inline void require_line(Position position, const std::vector<Cell>& line, Value value) {
  const Mark side = position.turn();
  for (Cell move : line) {
    REQUIRE_FALSE(position.refusal(move));
    position.play(move);
  }
  if (value.outcome == Outcome::draw) REQUIRE(winner(position.status()) == Mark::none);
  if (rank(value) == 0) return;
  REQUIRE(position.status() == won_by(value.outcome == Outcome::win ? side : opponent(side)));
  REQUIRE(std::ssize(line) <= value.plies);
}

inline void require_chances(double chances, Value value) {
  switch (value.outcome) {
    case Outcome::win: REQUIRE(chances == 1); break;
    case Outcome::draw: REQUIRE(chances == 0.5); break;
    case Outcome::loss: REQUIRE(chances == 0); break;
    case Outcome::unknown: REQUIRE((chances > 0.005 && chances < 0.995));
  }
}

}  // namespace tictactoe
