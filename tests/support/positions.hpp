#pragma once

#include <ostream>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "tictactoe/core/notation.hpp"
#include "tictactoe/core/random.hpp"

namespace tictactoe {

inline std::ostream& operator<<(std::ostream& out, Cell cell) { return out << name(cell); }

/// The position after a record on one line, such as "b2 a1" or "board 15 h8".
inline Position position_after(std::string_view moves) { return read_moves(moves, Rules()); }

inline Cell cell(std::string_view text) { return read_cell(text).value(); }

/// Plays up to `length` uniformly random moves.
inline Position random_position(const Rules& rules, int length, Random& random) {
  Position position(rules);
  for (int move = 0; move < length && !position.over(); ++move) {
    position.play(random.pick(position.legal_moves()));
  }
  return position;
}

inline std::vector<Mark> marks_of(const Position& position) {
  std::vector<Mark> marks;
  for (Cell each : position.rules().cells()) marks.push_back(position.at(each));
  return marks;
}

/// Every arrangement of marks that play can reach on a tiny board, once each, finished ones too.
inline std::vector<Position> all_positions(const Rules& rules) {
  std::vector<Position> found{Position(rules)};
  std::set<std::vector<Mark>> seen;
  for (std::size_t next = 0; next < found.size(); ++next) {
    for (Cell move : found[next].legal_moves()) {
      Position child = found[next].after(move);
      if (seen.insert(marks_of(child)).second) found.push_back(std::move(child));
    }
  }
  return found;
}

}  // namespace tictactoe
