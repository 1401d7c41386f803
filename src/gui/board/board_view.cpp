#include "gui/board/board_view.hpp"

#include <cmath>

namespace tictactoe {
namespace {

constexpr Duration grid_time{320};
constexpr Duration mark_time{180};
constexpr Duration sweep_time{300};
constexpr Duration shake_time{280};
constexpr float tiny_cell = 26;

/// Where the mark leaves room: in the corner of a large cell, and in a small one inside an O or under an X.
void draw_number(const Painter& painter, const Grid& grid, const Figure& figure) {
  const float cell = grid.cell_size();
  const Point in_small = figure.mark == Mark::x ? Point{0, std::min(cell * 0.5F - 5, cell * 0.34F)} : Point{};
  const Point offset = cell >= 70 ? Point{1, 1} * (cell * 0.4F - 5) : in_small;
  const TextStyle style{cell >= 70 ? 13 : std::floor(std::clamp(cell * 0.29F, 8.0F, 12.0F)), cell < 70,
                        Align::centre};
  const std::string digits = std::to_string(figure.number);
  const Point centre = grid.box(figure.area).centre() + offset;
  if (cell < tiny_cell) {  // The mark leaves no room at all.
    painter.canvas.fill(Box::around(centre, 5 * static_cast<float>(digits.size()) + 2, 8), 3,
                        painter.theme.card);
  }
  painter.canvas.write(digits, Box::around(centre, 40, 20), style, painter.theme.ink);
}

/// Tiny cells would be buried under numbers, so there only the latest moves get one.
void draw_numbers(const Painter& painter, const Grid& grid, const std::vector<Figure>& figures) {
  int latest = 0;
  for (const Figure& figure : figures) latest = std::max(latest, figure.number);
  const int first = grid.cell_size() < tiny_cell ? latest - 3 : 0;
  for (const Figure& figure : figures) {
    const bool own_move = figure.area.span == 1 && figure.presence != Presence::spent;
    if (own_move && figure.number >= first) draw_number(painter, grid, figure);
  }
}

void draw_last_move(const Painter& painter, const Grid& grid, const Figure& figure) {
  if (grid.cell_size() >= 70) return draw_patch(painter, grid, figure.area, 1.4F, painter.theme.quiet);
  draw_patch(painter, grid, figure.area, 0, painter.theme.of(figure.mark).faded(0.2F));
  draw_patch(painter, grid, figure.area, 2, painter.theme.of(figure.mark));
}

}  // namespace

void BoardView::start_afresh(Time now) {
  *this = {};
  grid_began_ = now;
}

void BoardView::draw(const Painter& painter, const Grid& grid, const Picture& picture, const Notes& notes) {
  const Theme& theme = painter.theme;
  notice_changes(picture, painter.timeline.now());
  grid.draw_sheet(painter, picture.group);
  for (Area area : picture.playable) draw_patch(painter, grid, area, 0, theme.highlight.faded(0.45F));
  draw_final_lines(painter, grid, picture);
  if (const float offset = shake_of(painter, shaken_.first); offset != 0) {
    Box box = grid.box({shaken_.first}).inset(grid.cell_size() * 0.06F);
    box.left += offset * grid.cell_size();
    painter.canvas.fill(box, grid.cell_size() * 0.14F, theme.x.faded(0.15F));
  }
  for (const Figure& figure : picture.figures) {
    const bool last = figure.area.span == 1 && figure.area.corner == picture.last_move;
    if (last && picture.final_lines.empty()) draw_last_move(painter, grid, figure);
  }
  draw_notes_below(painter, grid, notes);
  grid.draw_lines(painter, picture.group, painter.timeline.progress(grid_began_, grid_time));
  grid.draw_coordinates(painter, notes.preview ? notes.preview->area.corner : picture.last_move);
  for (const Figure& figure : picture.figures) draw_figure(painter, grid, figure);
  if (notes.numbers) draw_numbers(painter, grid, picture.figures);
  draw_notes_above(painter, grid, notes);
}

void BoardView::notice_changes(const Picture& picture, Time now) {
  std::map<Identity, Time> began;
  for (const Figure& figure : picture.figures) {
    const Identity identity{figure.area.corner, figure.area.span, figure.mark};
    began[identity] = figures_began_.try_emplace(identity, now).first->second;
  }
  figures_began_ = std::move(began);
  lines_began_ =
      picture.final_lines.empty() ? std::nullopt : std::optional(lines_began_.value_or(now + mark_time));
}

void BoardView::draw_final_lines(const Painter& painter, const Grid& grid, const Picture& picture) const {
  const float width = grid.cell_size() * static_cast<float>(picture.group);
  for (const Line& line : picture.final_lines) {
    const Point span = grid.centre(line.to) - grid.centre(line.from);
    const Point overshoot = span * (0.12F * width / std::hypot(span.x, span.y));
    const Point to = span + overshoot * 2;
    const Drawing stroke = picture.lines_lose ? scribble(to, width * 0.26F)
                                              : freehand_line(to, width * (width < 70 ? 0.42F : 0.3F), 0);
    painter.canvas.ink(so_far(stroke, painter.timeline.progress(lines_began_.value(), sweep_time)),
                       grid.centre(line.from) - overshoot,
                       picture.lines_lose ? painter.theme.loss : painter.theme.highlight);
  }
}

void BoardView::draw_figure(const Painter& painter, const Grid& grid, const Figure& figure) const {
  const auto [corner, span] = figure.area;
  const Box box = grid.box(figure.area);
  const float progress = painter.timeline.progress(figures_began_.at({corner, span, figure.mark}), mark_time);
  Drawing mark = mark_drawing(figure.mark, box.width, corner.column + corner.row * 3);
  if (figure.presence == Presence::leaving) mark = with_pen(dashed(mark), 0.55F);
  constexpr std::array strengths{1.0F, 0.6F, 0.35F};  // by presence
  const Point shift{span == 1 ? shake_of(painter, corner) * box.width : 0, 0};
  painter.canvas.ink(
      so_far(mark, progress), box.centre() + shift,
      painter.theme.of(figure.mark).faded(strengths.at(static_cast<std::size_t>(figure.presence))));
}

/// How far a refused cell is out of place, as a share of its width.
float BoardView::shake_of(const Painter& painter, Cell cell) const {
  if (cell != shaken_.first) return 0;
  const float progress = painter.timeline.progress(shaken_.second, shake_time);
  return 0.08F * (1 - progress) * std::sin(progress * 17);
}

}  // namespace tictactoe
