#include "gui/board/board_view.hpp"

#include <cmath>

#include "gui/board/pieces.hpp"
#include "gui/paint/pen.hpp"

namespace tictactoe {
namespace {

constexpr Duration grid_time{320};
constexpr Duration mark_time{180};
constexpr Duration sweep_time{300};
constexpr Duration swell_time{360};
constexpr Duration swells_time{450};  ///< From the first winning mark's swell to the last's.
constexpr Duration shake_time{280};

constexpr float tiny_cell = 30;
constexpr float large_cell = 90;

/// Where a figure's number goes, so that it crosses no stroke.
enum class Numbering : std::uint8_t { none, corner, middle, token };

Numbering numbering_of(const Board& board, const Figure& figure) {
  const float cell = board.grid.cell_size();
  if (figure.area.span > 1 || figure.number == 0) return Numbering::none;
  if (board.notes.line_from)
    return figure.number > *board.notes.line_from ? Numbering::token : Numbering::none;
  if (!board.notes.numbers || figure.presence == Presence::spent) return Numbering::none;
  if (board.grid.stones() || (cell >= tiny_cell && cell < large_cell)) return Numbering::middle;
  if (cell >= large_cell) return Numbering::corner;
  return figure.area.corner == board.picture.last_move ? Numbering::token : Numbering::none;
}

/// Where play must go is the brightest ground, and the rest is dimmed.
void draw_playable(const Painter& painter, const Board& board) {
  const Picture& picture = board.picture;
  if (picture.playable.empty() || board.notes.still) return;
  painter.canvas.fill(board.grid.box(), 10, Colour{}.faded(0.045F));
  for (Area area : picture.playable) {
    draw_patch(painter, board.grid, area, 0, painter.theme.lit);
    draw_patch(painter, board.grid, area, picture.playable.size() == 1 ? 3 : 1.5F,
               painter.theme.of(picture.turn));
  }
}

void draw_last_move(const Painter& painter, const Grid& grid, const Figure& figure) {
  if (grid.stones())
    return painter.ring(grid.centre(figure.area.corner), grid.cell_size() * 1.14F, 2, painter.theme.ink);
  draw_patch(painter, grid, figure.area, 0,
             painter.theme.of(figure.mark).faded(grid.cell_size() < 70 ? 0.2F : 0.08F));
}

}  // namespace

void BoardView::start_afresh(Time now) {
  *this = {};
  grid_began_ = now;
}

void BoardView::draw(const Painter& surroundings, const Board& board) {
  const auto& [grid, picture, notes] = board;
  const Painter painter = grid.stones() ? surroundings.on_wood() : surroundings;
  notice_changes(board, notes.still ? Time() : painter.timeline.now());

  grid.draw_sheet(painter, picture.group);
  draw_playable(painter, board);
  grid.draw_lines(painter, picture.group, painter.timeline.progress(grid_began_, grid_time));
  draw_final_lines(painter, board);
  if (const float offset = shake_of(painter, shaken_.first); offset != 0) {
    Box box = grid.box({shaken_.first}).inset(grid.cell_size() * 0.06F);
    box.left += offset * grid.cell_size();
    painter.canvas.fill(box, grid.cell_size() * 0.14F, painter.theme.ink.faded(0.12F));
  }
  for (const Figure& figure : picture.figures) {
    const bool last = figure.area.span == 1 && figure.area.corner == picture.last_move;
    if (last && !notes.coach.mistake && picture.final_lines.empty() && !notes.still && !notes.line_from)
      draw_last_move(painter, grid, figure);
  }
  draw_notes_below(painter, grid, notes);
  if (notes.coordinates)
    grid.draw_coordinates(painter, notes.preview ? notes.preview->area.corner : picture.last_move);
  for (const Figure& figure : picture.figures) draw_figure(painter, board, figure);
  draw_notes_above(painter, grid, notes);
}

void BoardView::notice_changes(const Board& board, Time now) {
  std::map<Identity, Time> began;
  for (const Figure& figure : board.picture.figures) {
    const Identity identity{figure.area.corner, figure.area.span, figure.mark};
    began[identity] = figures_began_.try_emplace(identity, now).first->second;
  }
  figures_began_ = std::move(began);
  lines_began_ = board.picture.final_lines.empty() ? std::nullopt
                                                   : std::optional(lines_began_.value_or(now + mark_time));
}

void BoardView::draw_final_lines(const Painter& painter, const Board& board) const {
  const auto& [grid, picture, notes] = board;
  const float width = grid.cell_size() * static_cast<float>(picture.group);
  const Colour colour =
      grid.stones() ? painter.theme.good
                    : painter.theme.of(opponent(picture.turn)).faded(picture.lines_lose ? 0.42F : 0.2F);
  for (const Line& line : picture.final_lines) {
    const Point span = grid.centre(line.to) - grid.centre(line.from);
    const Drawing stroke = picture.lines_lose
                               ? scribble(span, width * 0.26F)
                               : Drawing{pen::polyline({{}, span}, width * (grid.stones() ? 0.6F : 0.27F))};
    painter.canvas.ink(so_far(stroke, painter.timeline.progress(lines_began_.value(), sweep_time)),
                       grid.centre(line.from), colour);
  }
}

void BoardView::draw_figure(const Painter& painter, const Board& board, const Figure& figure) const {
  const auto [corner, span] = figure.area;
  const Box box = board.grid.box(figure.area);
  const Cheer cheer = cheer_of(painter, board, figure);
  const Point shift{span == 1 ? shake_of(painter, corner) * box.width : 0, 0};
  const Piece piece{figure.mark, board.grid.stones(), box.centre() + shift, box.width * cheer.swell};
  const Numbering numbering = numbering_of(board, figure);
  if (numbering == Numbering::token) {
    return draw_token(painter, piece, figure.number - board.notes.line_from.value_or(0),
                      corner == board.picture.last_move);
  }

  constexpr std::array strengths{1.0F, 0.6F, 0.3F};  // by presence
  const float strength = cheer.strength * strengths.at(static_cast<std::size_t>(figure.presence));
  const Colour colour = painter.theme.of(figure.mark);
  if (piece.stone) {
    draw_piece(painter, piece);
  } else {
    Drawing mark = numbering == Numbering::middle
                       ? hollow_mark(figure.mark, piece.cell)
                       : mark_drawing(figure.mark, piece.cell, corner.column + corner.row * 3);
    if (figure.presence == Presence::leaving && numbering != Numbering::middle)
      mark = with_pen(dashed(mark), 0.55F);
    const float drawn = painter.timeline.progress(figures_began_.at({corner, span, figure.mark}), mark_time);
    painter.canvas.ink(so_far(mark, drawn), piece.centre, colour.faded(strength));
    if (cheer.sparks > 0) painter.canvas.ink(sparks(box.width, cheer.sparks), piece.centre, colour);
  }
  if (numbering == Numbering::middle)
    draw_number(painter, piece, figure.number,
                piece.stone ? wood.of(opponent(figure.mark)) : painter.theme.ink);
  if (numbering == Numbering::corner) {
    draw_number(painter,
                {figure.mark, false,
                 piece.centre + Point{0.5F, 0.5F} * box.width - Point{1, 1} * (8 + box.width * 0.03F), 42},
                figure.number, painter.theme.quiet);
  }
}

BoardView::Cheer BoardView::cheer_of(const Painter& painter, const Board& board, const Figure& figure) const {
  if (!board.notes.celebrate || !lines_began_ || board.picture.lines_lose) return {};
  for (const Line& line : board.picture.final_lines) {
    const std::vector<Cell> cells = line.cells();
    const auto held = std::ranges::find_if(cells, [&](Cell cell) { return figure.area.contains(cell); });
    if (held == cells.end() || figure.area.span != board.picture.group) continue;
    const Time began = *lines_began_ + swells_time * (held - cells.begin()) / std::ssize(cells);
    const float progress = painter.timeline.progress(began, swell_time);
    return {1, progress < 1 ? 1 + 0.16F * std::sin(pen::pi * progress) : 1, progress};
  }
  // They fade at one stroke: fading by degrees would repaint the whole board in every frame.
  return {painter.timeline.progress(*lines_began_, Timeline::frame) < 1 ? 1 : 0.42F};
}

/// How far a refused cell is out of place, as a share of its width.
float BoardView::shake_of(const Painter& painter, Cell cell) const {
  if (cell != shaken_.first) return 0;
  const float progress = painter.timeline.progress(shaken_.second, shake_time);
  return 0.08F * (1 - progress) * std::sin(progress * 17);
}

}  // namespace tictactoe
