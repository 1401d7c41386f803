#include "gui/board/notes.hpp"

#include <cmath>

#include "gui/board/pieces.hpp"
#include "gui/paint/icons.hpp"

namespace tictactoe {
namespace {

float pen_for(const Grid& grid) { return grid.cell_size() < 45 ? 2 : 3; }

void draw_unplayed(const Painter& painter, const Grid& grid, Cell cell, Mark mark, float strength) {
  draw_piece(painter, {mark, grid.stones(), grid.centre(cell), grid.cell_size()},
             grid.stones() ? 1.6F * strength : strength);
}

/// `scarce` is set where most moves lose, so that the few others are what matters.
void draw_outcome(const Painter& painter, const Grid& grid, MoveValue each, bool scarce, bool hinted) {
  const Theme& theme = painter.theme;
  const Outcome outcome = each.value.outcome;
  const Room room = label_room(grid);
  const float cell = grid.cell_size();
  if (outcome == Outcome::unknown && !scarce) return;
  if (outcome == Outcome::loss && room != Room::words)
    return painter.disc(grid.centre(each.move), 2 + cell * 0.05F, theme.quiet.faded(0.7F));

  Colour colour = outcome == Outcome::loss ? theme.quiet : theme.ink;
  if (hinted) {
    colour = Theme::on_hint;
  } else if (outcome == Outcome::win) {
    draw_patch(painter, grid, {each.move}, 0, room == Room::words ? theme.good.faded(0.16F) : theme.good);
    colour = room == Room::words ? theme.good : theme.card;
  } else if (outcome != Outcome::loss && scarce) {
    draw_patch(painter, grid, {each.move}, 0, theme.lit);
    draw_patch(painter, grid, {each.move}, 2, theme.ink);
  }
  const float size = std::floor(room == Room::words ? 10 + cell * 0.05F : std::max(cell * 0.36F, 10.0F));
  painter.write(outcome == Outcome::unknown ? Phrase::verbatim("?") : value_words(each.value, room),
                grid.box({each.move}).inset(-4), {size, outcome != Outcome::loss, Align::centre}, colour);
}

/// Four corners, which nothing else on the board looks like.
void draw_cursor(const Painter& painter, Box cell) {
  const float reach = cell.width * (cell.width < 45 ? 0.56F : 0.42F);
  const float pen = cell.width < 45 ? 1.4F : 1.8F;
  Drawing corners;
  for (const Point corner : {Point{-reach, -reach}, {reach, -reach}, {-reach, reach}, {reach, reach}}) {
    corners.push_back(
        {{{corner.x * 0.6F, corner.y}, pen}, {corner, pen}, {{corner.x, corner.y * 0.6F}, pen}});
  }
  painter.canvas.ink(corners, cell.centre(), painter.theme.ink);
}

/// The lines, and the cells, that the coach speaks of.
void draw_explanation(const Painter& painter, const Grid& grid, const Commentary& coach) {
  const Explanation& why = coach.why.value();
  const Colour colour = grid.stones() ? painter.theme.ink : painter.theme.of(coach.side);
  for (const Line& line : why.lines) {
    const Point from = grid.centre(line.from);
    painter.canvas.ink(freehand_line(grid.centre(line.to) - from, grid.cell_size() * 0.05F + 2.5F, 0), from,
                       colour.faded(0.32F));
  }
  std::vector<Cell> cells = why.cells;
  if (why.reply) cells.push_back(*why.reply);
  if (coach.better) std::erase(cells, coach.better->area.corner);
  const float size = cells.size() > 3 ? 3 : grid.cell_size() * 0.08F + 4;
  for (Cell cell : cells) painter.disc(grid.centre(cell), size, painter.theme.quiet);
}

}  // namespace

Room label_room(const Grid& grid) {
  if (grid.cell_size() >= 80) return Room::words;
  return grid.cell_size() >= 30 ? Room::letters : Room::letter;
}

void draw_patch(const Painter& painter, const Grid& grid, Area area, float thickness, Colour colour) {
  const float cell = grid.cell_size();
  const float margin = area.span > 1 ? cell * 0.1F : (cell < 45 ? 1 : cell * 0.07F);
  painter.canvas.outline(grid.box(area).inset(margin), cell * (grid.stones() ? 0.5F : 0.13F), thickness,
                         colour);
}

void draw_flag(const Painter& painter, Point centre, float size) {
  painter.disc(centre, size + 3, painter.theme.background);  // parts it from what lies under it
  painter.disc(centre, size, painter.theme.mistake);
  painter.canvas.ink(with_pen(icon_drawing(Icon::help, size * 0.66F), 1.7F), centre, painter.theme.card);
}

void draw_notes_below(const Painter& painter, const Grid& grid, const Notes& notes) {
  const Theme& theme = painter.theme;
  const Commentary& coach = notes.coach;
  for (Area area : notes.sends_to) draw_patch(painter, grid, area, 1, theme.quiet);
  if (coach.why && coach.outcomes.empty()) draw_explanation(painter, grid, coach);
  if (coach.hint) {
    draw_patch(painter, grid, {*coach.hint}, 0, theme.hint);
    draw_patch(painter, grid, {*coach.hint}, 2, Theme::on_hint);
  }
  if (coach.better) {
    draw_patch(painter, grid, coach.better->area, 0, theme.good.faded(0.16F));
    draw_patch(painter, grid, coach.better->area, pen_for(grid), theme.good);
    const float tick = std::min(grid.cell_size() * 0.62F, 16 + grid.cell_size() * 0.2F);
    if (coach.outcomes.empty())
      painter.canvas.ink(with_pen(icon_drawing(Icon::check, tick), 1.5F),
                         grid.box(coach.better->area).centre(), theme.good);
  }
  for (const Figure& tried : notes.variations) {
    const Box corner = grid.box(tried.area).inset(grid.cell_size() * (grid.cell_size() < 90 ? 0.05F : 0.3F));
    painter.canvas.outline(corner, corner.width * 0.25F, 1, theme.quiet);
    draw_piece(painter, {tried.mark, grid.stones(), corner.centre(), corner.width * 0.72F}, 0.6F);
  }
  if (notes.preview) draw_unplayed(painter, grid, notes.preview->area.corner, notes.preview->mark, 0.28F);
}

void draw_notes_above(const Painter& painter, const Grid& grid, const Notes& notes) {
  const std::vector<MoveValue>& outcomes = notes.coach.outcomes;
  const auto losses =
      std::ranges::count(outcomes, Outcome::loss, [](MoveValue each) { return each.value.outcome; });
  for (MoveValue each : outcomes)
    draw_outcome(painter, grid, each, 2 * losses > std::ssize(outcomes), each.move == notes.coach.hint);
  if (notes.coach.mistake) {
    const Box box =
        grid.box({*notes.coach.mistake}).inset(grid.cell_size() < 45 ? 0 : grid.cell_size() * 0.13F);
    draw_flag(painter, {box.right(), box.top}, std::clamp(grid.cell_size() * 0.2F, 14.0F, 30.0F));
  }
  if (notes.cursor) draw_cursor(painter, grid.box({*notes.cursor}));
}

}  // namespace tictactoe
