#pragma once

#include "gui/painter.hpp"

namespace tictactoe {

/// A side's mark or stone, in a cell of this size.
struct Piece {
  Mark mark = Mark::x;
  bool stone = false;
  Point centre = {};
  float cell = 0;
};

void draw_piece(const Painter& painter, const Piece& piece, float strength = 1);
/// A move of a line that is shown, or one with no room for both mark and number: a disc with the number in
/// it.
void draw_token(const Painter& painter, const Piece& piece, int number, bool latest);
/// The number alone, in the middle of a stone or a hollow mark.
void draw_number(const Painter& painter, const Piece& piece, int number, Colour colour);

}  // namespace tictactoe
