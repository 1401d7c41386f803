#pragma once

#include "tictactoe/core/position.hpp"
#include "tictactoe/core/random.hpp"

// How a level plays without searching: by what it notices and by which cells catch its eye.

namespace tictactoe {

/// How a level weighs the cells.
struct Style {
  double caution = 0;  ///< How much the opponent's chances count beside its own.
  int focus = 0;       ///< A move's odds are its weight to this power, so 0 is blind chance.
};

/// The moves that do not, at a glance, lose at once or to the next move. Where nothing helps, every move.
std::vector<Cell> careful_moves(const Position& position);

/// One of `moves`, near the marks where it can be.
Cell pick_by_eye(const Position& position, std::vector<Cell> moves, Style style, Random& random);

}  // namespace tictactoe
