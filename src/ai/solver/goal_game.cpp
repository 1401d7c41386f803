#include "ai/solver/goal_game.hpp"

#include "ai/diagram.hpp"
#include "ai/geometry.hpp"

namespace tictactoe {

bool GoalBoard::load(const Position& position) {
  rules_ = position.rules();
  empty_.clear();
  for (int index = 0; index < rules_.cell_count(); ++index) {
    if (position.at(rules_.cell(index)) == Mark::none) empty_.push_back(rules_.cell(index));
  }
  number_cells();
  mover_.clear();
  waiter_.clear();
  const Diagram diagram(position);
  for_each_window(rules_, [&](Cell first, Cell step) {
    for (Mark side : {position.turn(), opponent(position.turn())}) {
      if (!overflowed() && diagram.open_line(first, step, side)) add_goal(position, side, first, step);
    }
  });
  return !overflowed();
}

Cell GoalBoard::idle_cell(CellSet live) const {
  return std::ranges::min(empty_, {}, [&](Cell cell) {
    const int number = numbers_[rules_.index(cell)];
    return std::pair(number != unnumbered && (live & only(number)) != 0, remoteness(rules_, cell));
  });
}

/// A small board keeps the same numbers throughout, so that the table serves from move to move.
/// A large one numbers its cells as goals mention them.
void GoalBoard::number_cells() {
  numbers_.assign(rules_.cell_count(), unnumbered);
  cells_.clear();
  if (rules_.cell_count() > set_capacity) return;
  for (int index = 0; index < rules_.cell_count(); ++index) set_of(rules_.cell(index));
}

CellSet GoalBoard::set_of(Cell cell) {
  int& number = numbers_[rules_.index(cell)];
  if (number == unnumbered) {
    number = static_cast<int>(cells_.size());
    cells_.push_back(cell);
  }
  return overflowed() ? 0 : only(number);
}

void GoalBoard::add_goal(const Position& position, Mark side, Cell first, Cell step) {
  Goal goal;
  for (int place = 0; place < rules_.line(); ++place) {
    if (position.at(first + step * place) != Mark::none) continue;
    goal.missing |= set_of(first + step * place);
    ++goal.size;
  }
  for (Cell end : {first - step, first + step * rules_.line()}) {
    const bool spoils =
        !rules_.overline_counts(side) && rules_.contains(end) && position.at(end) == Mark::none;
    goal.spoilers |= spoils ? set_of(end) : 0;
  }
  // Marks that were set out, rather than played, may hold a line that ended nothing.
  if (goal.size > 0) (side == position.turn() ? mover_ : waiter_).push_back(goal);
}

}  // namespace tictactoe
