#pragma once

#include <algorithm>

#include "support/positions.hpp"

namespace tictactoe {

/// The empty cells that may yet be played.
inline int open_cells(const Position& position) {
  const bool ultimate = position.rules().facts().small_boards;
  return static_cast<int>(std::ranges::count_if(position.rules().cells(), [&](Cell cell) {
    if (ultimate && position.small_board(small_board_of(cell)) != Status::playing) return false;
    return position.at(cell) == Mark::none;
  }));
}

/// An unfinished game with at most `cells` open cells, reached by random moves that do not end it.
inline Position random_ending(const Rules& rules, int cells, Random& random) {
  constexpr int most_tries = 50;
  Position position(rules);
  for (int tries = 0; open_cells(position) > cells; ++tries) {
    if (tries == most_tries) position = Position(rules);
    position.play(random.pick(position.legal_moves()));
    if (position.over()) {
      position.undo();
    } else {
      tries = 0;
    }
  }
  return position;
}

/// An unfinished position that play could not reach, or need not: the marks of a random ending, a few of them
/// taken off, with either side to move.
inline Position random_setup(const Rules& rules, int cells, Random& random) {
  const int removed = random.below(3);
  const Position ending = random_ending(rules, cells - removed, random);
  Setup setup{.turn = random.chance(0.5) ? Mark::x : Mark::o};
  for (Cell move : ending.moves()) (ending.at(move) == Mark::x ? setup.x : setup.o).push_back(move);
  std::vector<Cell>& poorer = random.chance(0.5) ? setup.x : setup.o;
  poorer.resize(std::max(0, static_cast<int>(poorer.size()) - removed));
  return {rules, setup};
}

}  // namespace tictactoe
