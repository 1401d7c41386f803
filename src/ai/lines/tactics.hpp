#pragma once

#include "ai/budget.hpp"
#include "ai/lines/board.hpp"

namespace tictactoe::lines {

/// The cell where `side`, which must have one, makes a five.
inline Spot five_of(const Board& board, Side side) { return board.spots(side, ThreatKind::five).front(); }

/// Where neither side has a five but the waiter has a double four: every move that does not lose to it.
/// Those are the cells that spoil all the double fours, and then the mover's own fours.
Spots defences(const Board& board);

/// The moves worth a search where neither side has a five. There are none only if nobody can win.
Spots candidates(const Board& board);

/// A quick look for a win by continuous fours, where the mover has no five and the waiter at most one.
/// Returns its length in plies, or 0. Each four must prepare another, so it misses a few.
int quick_win_by_fours(Board& board, Budget& budget, Spot previous = no_spot);

}  // namespace tictactoe::lines
