#pragma once

#include <algorithm>
#include <vector>

#include "tictactoe/core/position.hpp"

namespace tictactoe {

/// The marks of a Gomocup game, in the order that they came. BOARD may give any marks in any order.
class MatchBoard {
 public:
  // The brain is always X to the engine, whoever began.
  static constexpr Mark ours = Mark::x;
  static constexpr Mark theirs = Mark::o;

  /// False if the cell is taken.
  bool add(Cell cell, Mark mark) {
    if (std::ranges::count(marks_, cell, &Placed::cell) > 0) return false;
    marks_.push_back({cell, mark});
    return true;
  }

  /// False if the cell is empty.
  bool remove(Cell cell) {
    return std::erase_if(marks_, [cell](Placed each) { return each.cell == cell; }) > 0;
  }

  /// With us to move. As far back as the sides took turns the marks are moves, since the engine looks at the
  /// latest; the rest are a set-up. A line among them does not end the game, which is the manager's to do.
  [[nodiscard]] Position position(const Rules& rules) const {
    std::size_t first = marks_.size();
    for (Mark side = theirs; first > 0 && marks_[first - 1].mark == side; side = opponent(side)) --first;
    Position position = before(first, rules);
    for (std::size_t next = first; next < marks_.size(); ++next) {
      position.play(marks_[next].cell);
      if (position.over()) position = before(next + 1, rules);
    }
    return position;
  }

 private:
  struct Placed {
    Cell cell;
    Mark mark;
  };

  [[nodiscard]] Position before(std::size_t index, const Rules& rules) const {
    Setup setup{.turn = index < marks_.size() ? marks_[index].mark : ours};
    for (Placed each : std::span(marks_).first(index))
      (each.mark == Mark::x ? setup.x : setup.o).push_back(each.cell);
    return {rules, setup};
  }

  std::vector<Placed> marks_;
};

}  // namespace tictactoe
