#pragma once

#include <vector>

#include "tictactoe/ai/engine.hpp"

namespace tictactoe {

/// Why a move is good or bad. Each is a claim that is true of the position; docs/coach.md lists them.
enum class Reason : std::uint8_t {
  // Hints in any game
  win,
  forced_win,
  only_draw,
  holds_draw,
  only_move,
  lost,
  looks_best,

  // Hints where a line wins
  block,
  block_but_lost,
  two_threats,
  fork,
  sets_up_fork,
  forcing_win,
  stops_fork,
  stops_fork_but_lost,
  forcing_defence,
  safe_threat,
  most_open_lines,
  no_line_left,
  threat,
  spoils_fork,
  builds_line,
  hinders_line,
  open_space,

  // Hints in five in a row
  open_four,
  four_three,
  double_three,
  winning_three,
  winning_four,
  four,
  open_three,
  stops_open_three,

  // Hints in the variants
  harmless_overline,
  squeeze,
  outlasts,
  only_safe_cell,
  avoids_line,
  looks_safe,
  no_safe_cell,
  vanishing_trap,
  fading_threat,
  repetition,
  board_then_game,
  wins_board,
  blocks_board,
  concedes_board,
  gives_free_choice,
  threatens_board,
  sends_safely,

  // Mistakes in any game
  missed_win,
  missed_forced_win,
  passed_win,
  allows_forced_win,
  loses_by_force,
  lowers_chances,

  // Mistakes where a line wins
  missed_block,
  missed_fork,
  allows_fork,
  allows_fork_setup,
  allows_forcing_win,
  ignores_open_three,
  allows_four_three,
  allows_double_three,
  allows_winning_three,
  allows_winning_four,

  // Mistakes in the variants
  overline,
  makes_line,
  allows_squeeze,
  runs_out,
  missed_squeeze,
  allows_trap,
  line_vanished,
  repeats,
  sends_to_win,
  frees_to_win,
  sends_to_board,
  sends_to_attack,
  allows_free_choice,
};

constexpr auto names_of(Reason /*tag*/) {
  return std::to_array<std::string_view>(
      {// Hints in any game
       "win", "forced_win", "only_draw", "holds_draw", "only_move", "lost", "looks_best",
       // Hints where a line wins
       "block", "block_but_lost", "two_threats", "fork", "sets_up_fork", "forcing_win", "stops_fork",
       "stops_fork_but_lost", "forcing_defence", "safe_threat", "most_open_lines", "no_line_left", "threat",
       "spoils_fork", "builds_line", "hinders_line", "open_space",
       // Hints in five in a row
       "open_four", "four_three", "double_three", "winning_three", "winning_four", "four", "open_three",
       "stops_open_three",
       // Hints in the variants
       "harmless_overline", "squeeze", "outlasts", "only_safe_cell", "avoids_line", "looks_safe",
       "no_safe_cell", "vanishing_trap", "fading_threat", "repetition", "board_then_game", "wins_board",
       "blocks_board", "concedes_board", "gives_free_choice", "threatens_board", "sends_safely",
       // Mistakes in any game
       "missed_win", "missed_forced_win", "passed_win", "allows_forced_win", "loses_by_force",
       "lowers_chances",
       // Mistakes where a line wins
       "missed_block", "missed_fork", "allows_fork", "allows_fork_setup", "allows_forcing_win",
       "ignores_open_three", "allows_four_three", "allows_double_three", "allows_winning_three",
       "allows_winning_four",
       // Mistakes in the variants
       "overline", "makes_line", "allows_squeeze", "runs_out", "missed_squeeze", "allows_trap",
       "line_vanished", "repeats", "sends_to_win", "frees_to_win", "sends_to_board", "sends_to_attack",
       "allows_free_choice"});
}

/// A reason and what it refers to. The coach has no words: the catalogue has a sentence for each reason.
struct Explanation {
  Reason reason = Reason::win;
  Cell move = {};                  ///< The move explained.
  std::optional<Cell> reply = {};  ///< The opponent's answer, where the reason names one.
  std::vector<Cell> cells = {};    ///< The other cells that the reason names.
  std::vector<Line> lines = {};    ///< The lines that it is about.
  int count = 0;                   ///< The number that it names, such as the winner's moves.
};

/// Why to play `analysis.best` in an unfinished game.
Explanation explain_best(const Position& position, const Analysis& analysis);

}  // namespace tictactoe
