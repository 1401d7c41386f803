#include "gui/board/board_view.hpp"

namespace tictactoe {
namespace {

constexpr int most_cells = 7;

/// The part of the board around where the game ended, or stands.
Picture cropped(Picture picture) {
  const BoardSize size{std::min(picture.size.columns, most_cells), std::min(picture.size.rows, most_cells)};
  Cell twice = picture.last_move.value_or(Cell{picture.size.columns / 2, picture.size.rows / 2}) * 2;
  if (!picture.final_lines.empty()) twice = picture.final_lines[0].from + picture.final_lines[0].to;
  const Area kept{{std::clamp(twice.column / 2 - size.columns / 2, 0, picture.size.columns - size.columns),
                   std::clamp(twice.row / 2 - size.rows / 2, 0, picture.size.rows - size.rows)},
                  most_cells};
  std::erase_if(picture.figures, [&](const Figure& figure) { return !kept.contains(figure.area.corner); });
  std::erase_if(picture.final_lines,
                [&](Line line) { return !kept.contains(line.from) || !kept.contains(line.to); });
  for (Figure& figure : picture.figures) figure.area.corner = figure.area.corner - kept.corner;
  for (Line& line : picture.final_lines) line = {line.from - kept.corner, line.to - kept.corner};
  picture.size = size;
  return picture;
}

}  // namespace

void draw_miniature(const Painter& painter, Box room, Picture picture, bool stones) {
  if (picture.group == 1) picture = cropped(std::move(picture));
  const Grid grid(room, picture.size, {.stones = stones});
  BoardView().draw(painter, {grid, std::move(picture), {.still = true}});
}

}  // namespace tictactoe
