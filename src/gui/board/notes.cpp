#include "gui/board/notes.hpp"

#include <cmath>

namespace tictactoe {
namespace {

void draw_unplayed(const Painter& painter, const Grid& grid, const Figure& figure, float pen,
                   float strength) {
  painter.canvas.ink(with_pen(mark_drawing(figure.mark, grid.cell_size()), pen),
                     grid.box(figure.area).centre(), painter.theme.of(figure.mark).faded(strength));
}

void draw_value(const Painter& painter, const Grid& grid, MoveValue labelled) {
  const Value value = labelled.value;
  if (value.outcome == Outcome::unknown) return;
  const float cell = grid.cell_size();
  const bool win = value.outcome == Outcome::win;
  const Colour colour = value.outcome == Outcome::loss ? painter.theme.quiet : painter.theme.ink;
  const Box box = grid.box({labelled.move});
  if (win) draw_patch(painter, grid, {labelled.move}, 0, painter.theme.highlight.faded(0.6F));
  const Room room = label_room(grid);
  const float size = std::floor(room == Room::words ? 10 + cell * 0.05F : std::max(cell * 0.3F, 9.0F));
  painter.write(value_words(value, room), box, {size, value.outcome != Outcome::loss, Align::centre}, colour);
}

/// Four corners, which nothing else on the board looks like.
void draw_cursor(const Painter& painter, Box cell) {
  const float reach = cell.width * (cell.width < 45 ? 0.5F : 0.42F);
  const float pen = cell.width < 45 ? 1.3F : 1.8F;
  Drawing corners;
  for (const Point corner : {Point{-reach, -reach}, {reach, -reach}, {-reach, reach}, {reach, reach}}) {
    corners.push_back(
        {{{corner.x * 0.6F, corner.y}, pen}, {corner, pen}, {{corner.x, corner.y * 0.6F}, pen}});
  }
  painter.canvas.ink(corners, cell.centre(), painter.theme.ink);
}

}  // namespace

void Notes::light(const Explanation& explanation, Mark side) {
  lit_cells = explanation.cells;
  if (explanation.reply) {
    reply = Figure{{*explanation.reply}, opponent(side)};
    lit_cells.push_back(*explanation.reply);
  }
  lit_lines = explanation.lines;
}

Room label_room(const Grid& grid) {
  if (grid.cell_size() >= 80) return Room::words;
  return grid.cell_size() >= 28 ? Room::letters : Room::letter;
}

void draw_patch(const Painter& painter, const Grid& grid, Area area, float thickness, Colour colour) {
  const float cell = grid.cell_size();
  const float margin = area.span > 1 ? cell * 0.14F : (cell < 45 ? 1 : cell * 0.05F);
  painter.canvas.outline(grid.box(area).inset(margin), cell * 0.11F, thickness, colour);
}

void draw_flag(const Painter& painter, Point centre, float size) {
  painter.canvas.fill(Box::around(centre, size + 3, size + 3), size,
                      painter.theme.background);  // parts it from its neighbours
  painter.canvas.fill(Box::around(centre, size, size), size, painter.theme.ink);
  painter.canvas.ink(with_pen(icon_drawing(Icon::alert, size * 0.75F), 1.9F), centre,
                     painter.theme.background);
}

void draw_notes_below(const Painter& painter, const Grid& grid, const Notes& notes) {
  const Theme& theme = painter.theme;
  const float pen = grid.cell_size() < 45 ? 2 : 3;
  for (const Line& line : notes.lit_lines) {
    const Point from = grid.centre(line.from);
    painter.canvas.ink(freehand_line(grid.centre(line.to) - from, grid.cell_size() * 0.09F + 2, 0), from,
                       notes.lines_warn ? theme.loss : theme.highlight);
  }
  for (Cell cell : notes.lit_cells)
    draw_patch(painter, grid, {cell}, pen, notes.lines_warn ? theme.quiet : theme.accent);
  if (notes.reply) draw_unplayed(painter, grid, *notes.reply, 0.35F, 0.6F);
  for (Area area : notes.sends_to) draw_patch(painter, grid, area, 2, theme.accent);
  if (notes.suggestion) {
    draw_patch(painter, grid, notes.suggestion->area, 0, theme.highlight);
    draw_patch(painter, grid, notes.suggestion->area, pen, theme.accent);
    draw_unplayed(painter, grid, *notes.suggestion, 0.35F, notes.values.empty() ? 1 : 0.3F);
  }
  if (notes.preview) draw_unplayed(painter, grid, *notes.preview, 1, 0.25F);
}

void draw_notes_above(const Painter& painter, const Grid& grid, const Notes& notes) {
  for (MoveValue value : notes.values) draw_value(painter, grid, value);
  const float flag = std::clamp(grid.cell_size() * 0.2F, 12.0F, 26.0F);
  for (Cell cell : notes.mistakes) {
    const Box box = grid.box({cell}).inset(grid.cell_size() * 0.13F);
    draw_flag(painter, {box.right(), box.top}, flag);
  }
  if (notes.cursor) draw_cursor(painter, grid.box({*notes.cursor}));
}

}  // namespace tictactoe
