#pragma once

#include <optional>

#include "ai/budget.hpp"
#include "ai/lines/board.hpp"

namespace tictactoe::lines {

/// The attacker wins within `plies`, if that is not 0. The move is the mover's best.
struct Win {
  int plies = 0;
  Spot move = no_spot;

  explicit operator bool() const { return plies > 0; }
  [[nodiscard]] Win within(int most) const { return plies <= most ? *this : Win{}; }
  /// As seen before the move that led here.
  [[nodiscard]] Win after(Spot played) const { return plies > 0 ? Win{plies + 1, played} : Win{}; }
};

/// The cell where `side`, which must have one, makes a five.
inline Spot five_of(const Board& board, Side side) { return board.spots(side, ThreatKind::five).front(); }

/// Where neither side has a five but the waiter has a double four: every move that does not lose to it.
/// Those are the cells that spoil all the double fours, and then the mover's own fours.
Spots defences(const Board& board);

/// Whether the waiter threatens a five or a double four.
inline bool is_threatened(const Board& board) { return board.has(board.waiter(), ThreatKind::double_four); }

/// With the attacker to move: the win within so many plies, or that there is none, if the threat counts show
/// it. They show every win in up to three plies.
std::optional<Win> evident_attack(const Board& board, int plies = Rules::max_cells);
/// The same with the defender to move.
std::optional<Win> evident_defence(const Board& board, int plies = Rules::max_cells);

/// The moves worth a search where neither side has a five. There are none only if nobody can win.
Spots candidates(const Board& board);

/// A quick look for a win by continuous fours, where the mover has no five and the waiter at most one.
/// Each four must prepare another, so it misses a few.
Win quick_win_by_fours(Board& board, Budget& budget, Spot previous = no_spot);

}  // namespace tictactoe::lines
