#pragma once

#include "gui/board/grid.hpp"
#include "tictactoe/app/coach_words.hpp"

namespace tictactoe {

/// What a scene adds to the picture of a position.
struct Notes {
  std::optional<Cell> cursor;        ///< The keyboard's.
  std::optional<Figure> preview;     ///< The move that the player is about to make.
  std::vector<Area> sends_to;        ///< Where that move would confine the reply.
  std::optional<Figure> suggestion;  ///< The coach's move.
  std::optional<Figure> reply;       ///< The opponent's move that the coach speaks of.
  std::vector<Cell> lit_cells;
  std::vector<Line> lit_lines;
  bool lines_warn = false;  ///< They are about a mistake, not about the suggestion.
  std::vector<MoveValue> values;
  std::vector<Cell> mistakes;
  bool numbers = false;

  /// Lights all that an explanation mentions, other than the move by `side` that it explains.
  void light(const Explanation& explanation, Mark side);
};

/// The notes that lie under the marks.
void draw_notes_below(const Painter& painter, const Grid& grid, const Notes& notes);
void draw_notes_above(const Painter& painter, const Grid& grid, const Notes& notes);

Room label_room(const Grid& grid);

/// A rounded square just inside an area: filled if `thickness` is zero.
void draw_patch(const Painter& painter, const Grid& grid, Area area, float thickness, Colour colour);
/// An exclamation mark on a disc, which flags a mistake.
void draw_flag(const Painter& painter, Point centre, float size);

}  // namespace tictactoe
