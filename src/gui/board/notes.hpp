#pragma once

#include "gui/board/grid.hpp"
#include "tictactoe/app/play/commentary.hpp"

namespace tictactoe {

/// What a scene adds to the picture of a position.
struct Notes {
  Commentary coach = {};
  std::optional<Cell> cursor = {};      ///< The keyboard's, or where a finger aims.
  std::optional<Figure> preview = {};   ///< The move that the player is about to make.
  std::vector<Area> sends_to = {};      ///< Where that move would confine the reply.
  std::vector<Figure> variations = {};  ///< Moves that were tried here before.
  bool coordinates = true;
  bool numbers = false;
  std::optional<int> line_from = {};  ///< The moves after so many are those of a line that is shown.
  bool celebrate = false;
  bool still = false;  ///< A small picture, in which nothing moves or is picked out.
};

/// The notes that lie under the marks.
void draw_notes_below(const Painter& painter, const Grid& grid, const Notes& notes);
void draw_notes_above(const Painter& painter, const Grid& grid, const Notes& notes);

Room label_room(const Grid& grid);

/// A rounded square just inside an area: filled if `thickness` is zero.
void draw_patch(const Painter& painter, const Grid& grid, Area area, float thickness, Colour colour);
/// A question mark on a disc, which flags a mistake.
void draw_flag(const Painter& painter, Point centre, float size);

}  // namespace tictactoe
