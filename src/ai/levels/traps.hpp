#pragma once

#include "ai/driver/analysis.hpp"

// Among moves of equal value, the ones that a careless opponent is likeliest to answer wrongly.

namespace tictactoe {

/// Whether every way to finish the game can be searched in a few milliseconds.
bool fully_searchable(const Position& position);

/// For a fully searchable game: of the moves with the best value, fastest win and slowest loss, those with
/// about the best prospects against random play to the end.
std::vector<Cell> deepest_traps(const Position& position);

/// For any game: of `drawing` and the other moves proven to draw, those with about the largest share of
/// replies proven to lose.
std::vector<Cell> nearest_traps(Driver& driver, const Position& position, Cell drawing, const Budget& budget);

}  // namespace tictactoe
