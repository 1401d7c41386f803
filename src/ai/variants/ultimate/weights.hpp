#pragma once

#include <array>

namespace tictactoe::ultimate {

/// What the evaluation weighs. docs/solver.md says how the terms combine.
enum Term : unsigned char {
  // The logarithm of a side's strength in a small board.
  any_line,
  one_threat,
  more_threats,
  started_line,
  started_line_with_threat,
  empty_line,
  own_mark,
  unopposed,
  // What it gains by being the mover's only board, or one of a free choice.
  sent_here,
  sent_to_threat,
  free_here,
  free_to_threat,
  // The lines of small boards.
  middle_line,
  diagonal_line,
  line_share,
  line_share_damping,
  line_lead,
  // The lead in each kind of small board, by chance of winning it.
  corner_board,
  edge_board,
  centre_board,
  won_board,
  // Who can move where.
  tempo,
  free_choice,
  mover_threat,
  waiter_threat,
  mover_decisive,
  waiter_decisive,
  quiet_move,
  no_quiet_move,
  term_count
};

using Weights = std::array<float, term_count>;

inline constexpr Weights tuned_weights = std::to_array({
#include "ai/variants/ultimate/weights.inc"
});

}  // namespace tictactoe::ultimate
