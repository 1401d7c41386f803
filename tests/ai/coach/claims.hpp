#pragma once

#include "tictactoe/ai/coach.hpp"

namespace tictactoe {

/// An analysis that knows about one move, its best.
Analysis knowing(const Position& position, MoveValue best);

/// Whether everything that a hint says is true, given the values in `analysis`.
bool hint_is_true(const Position& position, const Analysis& analysis, const Explanation& why);

/// The same for a mistake. `replies` holds the values after the move.
bool blame_is_true(const Position& position, const Analysis& analysis, const Analysis& replies,
                   const Explanation& why);

}  // namespace tictactoe
