#pragma once

#include "support/positions.hpp"

namespace tictactoe {

/// A vanishing game of random moves that do not end it. With the chance `cycling` a move is that of eight
/// moves ago, which makes positions repeat.
inline Position long_vanishing_game(int length, double cycling, Random& random) {
  Position position{Rules(Variant::vanishing)};
  while (position.move_count() < length) {
    const int count = position.move_count();
    const bool cycles =
        count >= 8 && random.chance(cycling) && !position.refusal(position.moves()[count - 8]);
    position.play(cycles ? position.moves()[count - 8] : random.pick(position.legal_moves()));
    if (position.over()) {
      for (int back = random.below(3); back >= 0; --back) position.undo();
    }
  }
  return position;
}

}  // namespace tictactoe
