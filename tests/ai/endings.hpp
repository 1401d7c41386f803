#pragma once

#include <algorithm>

#include "support/positions.hpp"

namespace tictactoe {

/// The empty cells that may yet be played.
inline int open_cells(const Position& position) {
  const bool ultimate = position.rules().variant() == Variant::ultimate;
  return static_cast<int>(std::ranges::count_if(position.rules().cells(), [&](Cell cell) {
    if (ultimate && position.small_board(small_board_of(cell)) != Status::playing) return false;
    return position.at(cell) == Mark::none;
  }));
}

/// An unfinished game with at most `cells` open cells, reached by random moves that do not end it.
inline Position random_ending(const Rules& rules, int cells, Random& random) {
  constexpr int most_tries = 50;
  Position position(rules);
  for (int tries = 0; open_cells(position) > cells; ++tries) {
    if (tries == most_tries) position = Position(rules);
    position.play(random.pick(position.legal_moves()));
    if (position.over()) {
      position.undo();
    } else {
      tries = 0;
    }
  }
  return position;
}

}  // namespace tictactoe
