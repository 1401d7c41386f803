#pragma once

#include <vector>

#include "tictactoe/ai/engine.hpp"

namespace tictactoe {

/// Why a move is good or bad. Each is a claim that is true of the position.
enum class Reason : std::uint8_t { win, looks_best, allows_forced_win };

constexpr auto names_of(Reason /*tag*/) {
  return std::to_array<std::string_view>({"win", "looks_best", "allows_forced_win"});
}

/// A reason and what it refers to. The coach has no words: the catalogue has a sentence for each reason.
struct Explanation {
  Reason reason = Reason::win;
  Cell move;                           ///< The move explained.
  std::optional<Cell> reply;           ///< The opponent's answer, where the reason names one.
  std::vector<Cell> cells;             ///< The other cells that the reason names.
  std::vector<Line> lines;             ///< The lines that it is about.
  int count = 0;                       ///< The number that it names, such as the winner's moves.
  Outcome outcome = Outcome::unknown;  ///< What is proven for `move`.
};

/// Why to play `analysis.best` in an unfinished game.
Explanation explain_best(const Position& position, const Analysis& analysis);

}  // namespace tictactoe
