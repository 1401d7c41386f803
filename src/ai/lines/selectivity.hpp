#pragma once

namespace tictactoe::lines {

/// Depths are fractional: this much is one ordinary move.
inline constexpr int one_ply = 16;

/// How the search spends its effort. Scores and appeals are in the Evaluator's units, and a move's gap is
/// how far its appeal falls short of the best. `tictactoe-tune adjust` tunes these by self-play.
struct Selectivity {
  // The depth that a move uses, where that is not one ply. Blocking a four uses none.
  int four_cost = 14;
  int three_cost = 14;
  int defence_cost = 8;
  int defence_overrun = 8;  ///< How far beyond the horizon a three is still answered.

  // A position is not searched if its score is this far outside the window.
  int futility_base = 40;
  int futility_per_ply = 70;
  int futility_threatened = 100;
  int razor_base = 200;
  int razor_per_ply = 200;

  // Moves are not searched beyond this number, in sixteenths, or this gap.
  int moves_base = 40;
  int moves_per_ply = 28;
  int gap_base = 500;
  int gap_per_ply = 90;
  int desperate_moves_base = 100;  ///< While every move so far loses, only their number counts.
  int desperate_moves_per_ply = 80;

  // Later moves are first searched less deeply.
  int reduction_by_order = 16;
  int reduction_by_gap = 8;
  int reduction_off_line = 8;  ///< Away from the principal variation.
  int reduction_unhinted = 8;  ///< For a whole position that the table has no move for.

  // A move that is better than all others by this margin is searched more deeply.
  int singular_margin = 100;
  int singular_extension = 14;

  // What success elsewhere in the tree adds to a move's appeal.
  int killer_appeal = 200;
  int counter_appeal = 150;
  int history_appeal = 250;
};

}  // namespace tictactoe::lines
