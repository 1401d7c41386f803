#pragma once

#include <map>

#include "gui/board/notes.hpp"

namespace tictactoe {

/// A board as a scene wants it shown.
struct Board {
  Grid grid;
  Picture picture;
  Notes notes = {};
};

/// Draws boards, and animates whatever is new in each. It knows no rules.
class BoardView {
 public:
  /// The grid draws itself again.
  void start_afresh(Time now);
  void shake(Cell cell, Time now) { shaken_ = {cell, now}; }
  void draw(const Painter& surroundings, const Board& board);

 private:
  /// Tells a figure from every other: its corner, span and mark.
  using Identity = std::tuple<Cell, int, Mark>;

  /// How a figure takes part in a win's celebration.
  struct Cheer {
    float strength = 1;
    float swell = 1;
    float sparks = 0;
  };

  void notice_changes(const Board& board, Time now);
  void draw_final_lines(const Painter& painter, const Board& board) const;
  void draw_figure(const Painter& painter, const Board& board, const Figure& figure) const;
  [[nodiscard]] Cheer cheer_of(const Painter& painter, const Board& board, const Figure& figure) const;
  [[nodiscard]] float shake_of(const Painter& painter, Cell cell) const;

  Time grid_began_;
  std::map<Identity, Time> figures_began_;
  std::optional<Time> lines_began_;
  std::pair<Cell, Time> shaken_;
};

/// A small picture of a position, cut down to the part with the marks where all of it would be too fine.
void draw_miniature(const Painter& painter, Box room, Picture picture, bool stones);

}  // namespace tictactoe
