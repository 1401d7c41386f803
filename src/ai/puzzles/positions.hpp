#pragma once

#include "tictactoe/ai/puzzle.hpp"

// Where the composer looks for puzzles. The positions are unfinished, and in random order.

namespace tictactoe {

/// Those of one game between two of the lower levels. With `wild`, beginners take part.
std::vector<Position> plausible_positions(Engine& engine, const Rules& rules, bool wild, Random& random);

/// Whether a game has few enough positions to list.
bool is_tiny(const Rules& rules);
/// One of each set of turns and reflections.
std::vector<Position> every_position(const Rules& rules, Random& random);

}  // namespace tictactoe
