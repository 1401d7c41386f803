#pragma once

#include "tictactoe/core/position.hpp"

// What a person sees on the board without searching. The levels play by it and the coach speaks of it.

namespace tictactoe {

/// Room for a winning line that holds no opposing mark.
struct OpenLine {
  Line line;
  int marks = 0;
};

/// The last empty cell of a line.
struct Threat {
  Cell cell;
  Line line;
};

/// No cell is listed twice.
using Threats = std::vector<Threat>;

/// The marks alone, to ask what either side could do whoever's turn it is. In Ultimate its lines are those
/// of the small boards.
class Diagram {
 public:
  explicit Diagram(const Position& position) : Diagram(position, position.rules()) {}
  /// The same marks judged by other rules, on a board of the same size.
  Diagram(const Position& position, const Rules& rules);

  [[nodiscard]] Diagram without(std::optional<Cell> cell) const;

  /// The cells from `from` on, if filling them would make a line for `side`.
  [[nodiscard]] std::optional<OpenLine> open_line(Cell from, Cell step, Mark side) const;
  [[nodiscard]] std::vector<OpenLine> open_lines(Cell cell, Mark side) const;
  /// The lines that a mark on this empty cell would complete.
  [[nodiscard]] std::vector<Line> completed_lines(Cell cell, Mark side) const;
  /// The threats that a mark on this empty cell would make.
  [[nodiscard]] Threats threats_made(Cell cell, Mark side) const;
  /// The groups of `marks` marks, this cell's among them, that can grow into a line at either end: open
  /// threes and fours. One at most in each direction, from its first mark to its last.
  [[nodiscard]] std::vector<Line> open_runs(Cell cell, int marks) const;

 private:
  [[nodiscard]] Mark at(Cell cell) const { return marks_[rules_.index(cell)]; }
  [[nodiscard]] bool holds(Cell cell, Mark side) const { return rules_.contains(cell) && at(cell) == side; }
  [[nodiscard]] std::optional<Line> open_run(Cell from, Cell step, Mark side, int marks) const;

  Rules rules_;
  std::array<Mark, Rules::max_cells> marks_{};
};

/// The playable cells on which `side` would complete a line with its next mark.
Threats threats(const Position& position, Mark side);

std::vector<Cell> cells_of(const Threats& threats);

template <class Items>
bool contains(const Items& items, Cell cell) {
  return std::ranges::find(items, cell) != items.end();
}

inline std::vector<Cell> without(std::vector<Cell> cells, const std::vector<Cell>& unwanted) {
  std::erase_if(cells, [&](Cell cell) { return contains(unwanted, cell); });
  return cells;
}

}  // namespace tictactoe
