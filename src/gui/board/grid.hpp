#pragma once

#include <optional>

#include "gui/painter.hpp"
#include "tictactoe/app/picture.hpp"

namespace tictactoe {

/// Where a board's cells are on screen.
class Grid {
 public:
  struct Style {
    bool coordinates = false;  ///< There is room for them.
    bool stones = false;       ///< Play is on the lines of a wooden board, with row 1 at the bottom.
  };

  /// As large as fits.
  Grid(Box room, BoardSize size, Style style);

  [[nodiscard]] BoardSize size() const { return size_; }
  [[nodiscard]] bool stones() const { return stones_; }
  /// All the cells together.
  [[nodiscard]] Box box() const { return box_; }
  [[nodiscard]] Box box(Area area) const;
  [[nodiscard]] Point centre(Cell cell) const { return box({cell}).centre(); }
  [[nodiscard]] float cell_size() const { return cell_size_; }
  [[nodiscard]] std::optional<Cell> cell_at(Point point) const;

  /// What lies under a board that is not drawn freehand.
  void draw_sheet(const Painter& painter, int group) const;
  /// The lines, as far as they are drawn from 0 to 1. Heavy ones part groups of `group` cells.
  void draw_lines(const Painter& painter, int group, float progress) const;
  /// The coordinates, with those of one cell picked out.
  void draw_coordinates(const Painter& painter, std::optional<Cell> current) const;

 private:
  /// A row's place from the top, and the other way round.
  [[nodiscard]] int flipped(int row) const { return stones_ ? size_.rows - 1 - row : row; }
  void draw_go_lines(const Painter& painter) const;

  BoardSize size_;
  bool stones_;
  float margin_;
  float cell_size_;
  Box box_;
};

}  // namespace tictactoe
