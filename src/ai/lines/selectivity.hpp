#pragma once

namespace tictactoe::lines {

/// Depths are fractional: this much is one ordinary move.
inline constexpr int one_ply = 16;

/// How the search spends its effort. Scores and priorities are in the Evaluator's units, and a move's gap is
/// how far its priority falls short of the best. `tictactoe-tune adjust` tunes these by self-play.
struct Selectivity {
  // The depth that a move uses, where that is not one ply. Blocking a four uses none.
  int four_cost = 8;
  int three_cost = 11;
  int defence_cost = 6;
  int defence_overrun = 19;  ///< How far beyond the horizon a three is still answered.

  // A position is not searched if its score is this far outside the window.
  int futility_base = 49;
  int futility_per_ply = 89;
  int futility_threatened = 324;
  int razor_base = 395;
  int razor_per_ply = 268;

  // Moves are not searched beyond this number, in sixteenths, or this gap.
  int moves_base = 24;
  int moves_per_ply = 31;
  int gap_base = 555;
  int gap_per_ply = 182;
  int desperate_moves_base = 78;  ///< While every move so far loses, only their number counts.
  int desperate_moves_per_ply = 121;

  // Later moves are first searched less deeply.
  int reduction_base = -4;
  int reduction_by_order = 9;
  int reduction_by_gap = 9;
  int reduction_unhinted = 14;  ///< For a whole position that the table has no move for.

  // A move that is better than all others by this margin is searched more deeply.
  int singular_margin = 146;
  int singular_extension = 7;

  // What success elsewhere in the tree adds to a move's priority.
  int killer_bonus = 172;
  int counter_bonus = 344;
  int history_bonus = 493;
};

}  // namespace tictactoe::lines
