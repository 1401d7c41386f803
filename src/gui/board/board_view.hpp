#pragma once

#include <map>

#include "gui/board/notes.hpp"

namespace tictactoe {

/// Draws pictures of positions, and animates whatever is new in each. It knows no rules.
class BoardView {
 public:
  /// The grid draws itself again.
  void start_afresh(Time now);
  void shake(Cell cell, Time now) { shaken_ = {cell, now}; }
  void draw(const Painter& painter, const Grid& grid, const Picture& picture, const Notes& notes);

 private:
  /// Tells a figure from every other: its corner, span and mark.
  using Identity = std::tuple<Cell, int, Mark>;

  void notice_changes(const Picture& picture, Time now);
  void draw_final_lines(const Painter& painter, const Grid& grid, const Picture& picture) const;
  void draw_figure(const Painter& painter, const Grid& grid, const Figure& figure) const;
  [[nodiscard]] float shake_of(const Painter& painter, Cell cell) const;

  Time grid_began_;
  std::map<Identity, Time> figures_began_;
  std::optional<Time> lines_began_;
  std::pair<Cell, Time> shaken_;
};

}  // namespace tictactoe
