#pragma once

#include <optional>

#include "gui/painter.hpp"
#include "tictactoe/app/picture.hpp"

namespace tictactoe {

/// Where a board's cells are on screen.
class Grid {
 public:
  /// As large as fits, with room for coordinates if they are wanted.
  Grid(Box room, BoardSize size, bool coordinates);

  /// All the cells together.
  [[nodiscard]] Box box() const { return box_; }
  [[nodiscard]] Box box(Area area) const;
  [[nodiscard]] Point centre(Cell cell) const { return box({cell}).centre(); }
  [[nodiscard]] float cell_size() const { return cell_size_; }
  [[nodiscard]] std::optional<Cell> cell_at(Point point) const;

  /// What lies under a board with too many lines to draw freehand.
  void draw_sheet(const Painter& painter, int group) const;
  /// The lines, as far as they are drawn from 0 to 1. Heavy ones part groups of `group` cells.
  void draw_lines(const Painter& painter, int group, float progress) const;
  /// The coordinates, with those of one cell picked out.
  void draw_coordinates(const Painter& painter, std::optional<Cell> current) const;

 private:
  BoardSize size_;
  float margin_;
  float cell_size_;
  Box box_;
};

}  // namespace tictactoe
