#pragma once

#include <algorithm>
#include <vector>

#include "tictactoe/core/position.hpp"

namespace tictactoe {

/// Calls `visit(first, step)` for each run of `rules.line()` cells on the board.
template <class Visit>
void for_each_window(const Rules& rules, Visit visit) {
  for (Cell step : directions) {
    for (int row = 0; row < rules.rows(); ++row) {
      for (int column = 0; column < rules.columns(); ++column) {
        const Cell first{column, row};
        if (rules.contains(first + step * (rules.line() - 1))) visit(first, step);
      }
    }
  }
}

/// Grows with a cell's distance from the centre of the board.
int remoteness(const Rules& rules, Cell cell);

/// The turns and reflections of the board that leave a position as it is.
class Symmetries {
 public:
  explicit Symmetries(const Position& position);

  [[nodiscard]] bool none() const { return symmetries_.empty(); }
  /// The move itself, and where each symmetry takes it.
  [[nodiscard]] std::vector<Cell> images(Cell move) const;
  /// Moves the cells of a line as one, so that it starts with the first's representative.
  [[nodiscard]] std::vector<Cell> represent(std::vector<Cell> line) const;
  /// The same cell for all the moves that are images of one another.
  [[nodiscard]] Cell representative(Cell move) const { return std::ranges::min(images(move)); }

 private:
  [[nodiscard]] Cell image(Cell cell, unsigned symmetry) const;
  [[nodiscard]] bool preserves(const Position& position, unsigned symmetry) const;

  BoardSize size_;
  std::vector<unsigned> symmetries_;
};

}  // namespace tictactoe
