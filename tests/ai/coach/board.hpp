#pragma once

#include <algorithm>
#include <vector>

#include "tictactoe/core/position.hpp"

namespace tictactoe {

/// A second opinion on what the coach sees. It shares no code with it: it tries marks and counts runs.
class Board {
 public:
  explicit Board(const Position& position) : rules_(position.rules()) {
    for (Cell each : rules_.cells()) marks_.push_back(position.at(each));
  }

  [[nodiscard]] bool holds(Cell cell, Mark mark) const {
    return rules_.contains(cell) && marks_[rules_.index(cell)] == mark;
  }

  [[nodiscard]] Board with(Cell cell, Mark mark) const {
    Board next = *this;
    next.marks_.at(rules_.index(cell)) = mark;
    return next;
  }

  /// The run that a mark on this cell would be part of.
  [[nodiscard]] std::vector<Cell> run(Cell cell, Cell step, Mark side) const {
    const auto joins = [&](Cell next) {
      const bool apart = rules_.facts().small_boards && small_board_of(next) != small_board_of(cell);
      return !apart && holds(next, side);
    };
    Line line{cell, cell};
    while (joins(line.from - step)) line.from = line.from - step;
    while (joins(line.to + step)) line.to = line.to + step;
    return line.from == line.to ? std::vector{cell} : line.cells();
  }

  /// By how much a mark on this empty cell would overshoot a line in this direction.
  [[nodiscard]] int excess(Cell cell, Cell step, Mark side) const {
    return holds(cell, Mark::none) ? static_cast<int>(run(cell, step, side).size()) - rules_.line() : -1;
  }

  [[nodiscard]] bool completes(Cell cell, Cell step, Mark side) const {
    const int over = excess(cell, step, side);
    return over == 0 || (over > 0 && rules_.overline_counts(side));
  }

  [[nodiscard]] bool completes(Cell cell, Mark side) const {
    return std::ranges::any_of(directions, [&](Cell step) { return completes(cell, step, side); });
  }

  [[nodiscard]] bool overshoots(Cell cell, Mark side) const {
    return !completes(cell, side) &&
           std::ranges::any_of(directions, [&](Cell step) { return excess(cell, step, side) > 0; });
  }

  [[nodiscard]] std::vector<Cell> threats(Mark side) const {
    return where([&](Cell each) { return completes(each, side); });
  }

  [[nodiscard]] std::vector<Cell> forks(Mark side) const {
    return where([&](Cell each) { return with(each, side).threats(side).size() > 1; });
  }

  /// Whether the mark on this cell is in a four that either end would complete.
  [[nodiscard]] bool in_open_four(Cell cell, Cell step, Mark side) const {
    const std::vector<Cell> four = run(cell, step, side);
    return holds(cell, side) && four.size() == 4 && completes(four.front() - step, step, side) &&
           completes(four.back() + step, step, side);
  }

  /// In how many directions one more mark would put this cell's in an open four.
  [[nodiscard]] int open_threes(Cell cell, Mark side) const {
    return static_cast<int>(std::ranges::count_if(directions, [&](Cell step) {
      return std::ranges::any_of(std::array{-3, -2, -1, 1, 2, 3}, [&](int distance) {
        const Cell gap = cell + step * distance;
        return holds(gap, Mark::none) && !in_open_four(cell, step, side) &&
               with(gap, side).in_open_four(cell, step, side);
      });
    }));
  }

  [[nodiscard]] bool has_open_three(Mark side) const {
    return std::ranges::any_of(rules_.cells(),
                               [&](Cell each) { return holds(each, side) && open_threes(each, side) > 0; });
  }

  /// Whether `side` would win by filling these cells.
  [[nodiscard]] bool is_open(Line line, Mark side) const {
    Board filled = *this;
    for (Cell each : line.cells()) {
      if (!holds(each, side) && !holds(each, Mark::none)) return false;
      filled.marks_[rules_.index(each)] = side;
    }
    return filled.with(line.from, Mark::none).completes(line.from, line.cells()[1] - line.from, side);
  }

  [[nodiscard]] int open_lines(Cell cell, Mark side) const {
    int count = 0;
    for (Cell step : directions) {
      for (int ahead = 0; ahead < rules_.line(); ++ahead) {
        count += is_open({cell + step * (ahead + 1 - rules_.line()), cell + step * ahead}, side) ? 1 : 0;
      }
    }
    return count;
  }

  [[nodiscard]] int marks_on(Line line, Mark side) const {
    return static_cast<int>(
        std::ranges::count_if(line.cells(), [&](Cell each) { return holds(each, side); }));
  }

 private:
  /// The empty cells that pass a test.
  template <class Test>
  [[nodiscard]] std::vector<Cell> where(Test test) const {
    std::vector<Cell> cells = rules_.cells();
    std::erase_if(cells, [&](Cell each) { return !holds(each, Mark::none) || !test(each); });
    return cells;
  }

  Rules rules_;
  std::vector<Mark> marks_;
};

}  // namespace tictactoe
