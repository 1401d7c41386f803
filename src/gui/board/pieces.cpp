#include "gui/board/pieces.hpp"

#include <cmath>

namespace tictactoe {

void draw_piece(const Painter& painter, const Piece& piece, float strength) {
  if (!piece.stone) {
    return painter.canvas.ink(mark_drawing(piece.mark, piece.cell), piece.centre,
                              painter.theme.of(piece.mark).faded(strength));
  }
  const float size = piece.cell * 0.92F;
  // Off the board a stone brings some wood with it, or a black one would be lost on a dark ground.
  if (&painter.theme != &wood)
    painter.canvas.fill(Box::around(piece.centre, size * 1.25F, size * 1.25F), size * 0.3F,
                        wood.background.faded(strength));
  painter.disc(piece.centre, size, wood.of(piece.mark).faded(strength));
  painter.ring(piece.centre, size, 1, wood.quiet.faded(strength));
}

void draw_token(const Painter& painter, const Piece& piece, int number, bool latest) {
  const Theme& theme = painter.theme;
  if (piece.stone) {
    draw_piece(painter, piece, latest ? 1 : 0.72F);
    return draw_number(painter, piece, number, wood.of(opponent(piece.mark)));
  }
  // X's is a square and O's a circle, so that colour is not all that tells them apart.
  const float size = std::floor(piece.cell * (piece.cell < 60 ? 0.88F : 0.52F));
  const Box box = Box::around(piece.centre, size, size);
  const float radius = piece.mark == Mark::x ? size * 0.24F : size;
  painter.canvas.fill(box, radius, latest ? theme.of(piece.mark) : theme.card);
  painter.canvas.outline(box, radius, std::max(1.5F, size * 0.04F), theme.of(piece.mark));
  draw_number(painter, {piece.mark, true, piece.centre, size * 1.1F}, number,
              latest ? theme.card : theme.of(piece.mark));
}

void draw_number(const Painter& painter, const Piece& piece, int number, Colour colour) {
  const std::string digits = std::to_string(number);
  const float share =
      (piece.stone ? 0.48F : 0.33F) * std::min(1.0F, 2.2F / static_cast<float>(digits.size()));
  const TextStyle style{std::max(std::floor(piece.cell * share), 7.0F), true, Align::centre};
  painter.canvas.write(digits, Box::around(piece.centre, piece.cell + 40, piece.cell + 10), style, colour);
}

}  // namespace tictactoe
