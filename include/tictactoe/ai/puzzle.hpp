#pragma once

#include <functional>

#include "tictactoe/ai/review.hpp"
#include "tictactoe/core/random.hpp"

namespace tictactoe {

/// The idea that solves a puzzle; docs/learn.md lists them.
enum class Motif : std::uint8_t {
  // To win
  line,
  fork,
  open_four,
  four_three,
  double_three,
  run_of_fours,
  counter_four,
  sacrifice,
  vanishing_trap,
  squeeze,
  forcing_win,
  look_ahead,
  // To save
  block,
  stop_fork,
  forcing_defence,
  opening,
  block_three,
  sending,
  free_choice,
  false_line,
  avoid_line,
  defence,
  // To draw
  moving_first,
  moving_second,
};

constexpr auto names_of(Motif /*tag*/) {
  return std::to_array<std::string_view>(
      {"line",         "fork",       "open_four",       "four_three", "double_three", "run_of_fours",
       "counter_four", "sacrifice",  "vanishing_trap",  "squeeze",    "forcing_win",  "look_ahead",
       "block",        "stop_fork",  "forcing_defence", "opening",    "block_three",  "sending",
       "free_choice",  "false_line", "avoid_line",      "defence",    "moving_first", "moving_second"});
}

/// What the side to move is to do.
struct Aim {
  enum class Kind : std::uint8_t {
    win,   ///< Within so many moves.
    save,  ///< One move that does not lose.
    draw,  ///< No move that loses, to the end of a game against master.
  };
  static constexpr int most_moves = 9;

  Kind goal = Kind::win;
  /// To win, the side's own moves; no win is shorter. Otherwise the most that the opponent needs after a
  /// wrong move.
  int moves = 0;

  friend bool operator==(Aim, Aim) = default;
};

constexpr auto names_of(Aim::Kind /*tag*/) {
  return std::to_array<std::string_view>({"win", "save", "draw"});
}

constexpr Aim::Kind goal_of(Motif motif) {
  if (motif >= Motif::moving_first) return Aim::Kind::draw;
  return motif >= Motif::block ? Aim::Kind::save : Aim::Kind::win;
}

struct Puzzle {
  /// What one more move to look ahead adds to the difficulty.
  static constexpr int grade = 100;

  Position position{};
  Aim aim = {};
  /// Every move that wins in time; or else every move but those proven to lose. In reading order.
  std::vector<Cell> solutions = {};
  /// From a solution on, against the most stubborn defence.
  std::vector<Cell> line = {};
  /// For a save: a tempting move, and how it loses.
  std::vector<Cell> danger = {};
  Motif motif = Motif::line;
  Explanation why = {};  ///< Of the line's first move.
  int difficulty = 0;
  /// False for a save that stops every attack found, but is not proven to hold to the end of the game.
  bool certain = true;
};

/// The same number for positions that are turns or reflections of one another.
using Fingerprint = std::uint32_t;
Fingerprint fingerprint(const Position& position);
/// One of the position's turns and reflections, which differs from it where one does.
Position turned(const Position& position, int which);

/// The puzzles that are wanted.
struct Wish {
  std::optional<Motif> motif = {};
  int moves = 0;                       ///< If not 0, only wins in just so many.
  int most_moves = 5;                  ///< Otherwise none is longer.
  std::optional<int> difficulty = {};  ///< As near to this as can soon be found.
  bool certain = false;                ///< Only those that are.
  std::vector<Fingerprint> seen = {};  ///< Oldest first. These come only when no other is left.

  friend bool operator==(const Wish&, const Wish&) = default;
};

/// Why no more puzzles came.
enum class Shortage : std::uint8_t { none_exists, none_found };

/// Makes puzzles from plausible play and hands them over, for as long as `take` returns true. It counts
/// nodes and never reads the clock, so a new engine and a seed repeat them.
std::optional<Shortage> compose_puzzles(Engine& engine, const Rules& rules, const Wish& wish, Random& random,
                                        const std::stop_token& stop, const std::function<bool(Puzzle)>& take);
/// The puzzle in a position, if one can be proven.
std::optional<Puzzle> pose_puzzle(Engine& engine, const Position& position, const std::stop_token& stop);

/// How a puzzle goes on after a solution.
struct Sequel {
  Cell defence;
  std::optional<Puzzle> rest;  ///< Nothing if the defence ends the game.
};

// `after` is a puzzle's position and one more move.

/// After a solution that has not ended the game.
Sequel defend_puzzle(Engine& engine, const Position& after, Aim aim, Random& random,
                     const std::stop_token& stop);
/// After any other move. Its value is a win if it is only slower, and else its line refutes it.
Judgement refute_attempt(Engine& engine, const Position& after, Aim aim, const Limits& limits);

}  // namespace tictactoe
