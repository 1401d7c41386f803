#include "gui/board/grid.hpp"

#include <cmath>

#include "tictactoe/core/notation.hpp"

namespace tictactoe {
namespace {

bool is_ruled(BoardSize size, int group) { return std::max(size.columns, size.rows) > 6 * group; }

float coordinate_margin(Box room) { return std::min(room.width, room.height) < 400 ? 15 : 24; }

/// Calls `draw(from, span, share, index)` for each line that parts a box into columns and rows. They are
/// drawn one after another with an overlap, and `share` says how much of this one there is.
template <class Draw>
void each_line(Box box, BoardSize parts, float overhang, float progress, Draw draw) {
  const int count = parts.columns + parts.rows - 2;
  for (int index = 0; index < count; ++index) {
    const float share = std::min(2 * progress - static_cast<float>(index) / static_cast<float>(count), 1.0F);
    if (share <= 0) return;
    if (index + 1 < parts.columns) {
      const Point from{box.column(index + 1, parts.columns).left, box.top - overhang};
      draw(from, Point{0, box.height + 2 * overhang}, share, index);
    } else {
      const Point from{box.left - overhang, box.row(index + 2 - parts.columns, parts.rows).top};
      draw(from, Point{box.width + 2 * overhang, 0}, share, index);
    }
  }
}

void draw_ruled(const Painter& painter, Box box, BoardSize parts, float overhang, float progress) {
  each_line(box, parts, overhang, progress, [&](Point from, Point span, float share, int /*index*/) {
    const Box line{from.x - 0.5F, from.y - 0.5F, span.x * share + 1, span.y * share + 1};
    painter.canvas.fill(line, 0, painter.theme.rule);
  });
}

void draw_freehand(const Painter& painter, Box box, BoardSize parts, float progress) {
  const float radius = std::max(box.width / static_cast<float>(parts.columns) * 0.02F, 0.8F);
  each_line(box, parts, -radius, progress, [&](Point from, Point span, float share, int index) {
    painter.canvas.ink(so_far(freehand_line(span, radius, index), share), from, painter.theme.ink);
  });
}

}  // namespace

Grid::Grid(Box room, BoardSize size, Style style)
    : size_(size), stones_(style.stones), margin_(style.coordinates ? coordinate_margin(room) : 0) {
  // An open-sided board stays in the middle, with its coordinates partly in the margin of the page.
  if (!stones_ && !is_ruled(size, 1)) room.left -= margin_ * 0.45F;
  room.take_left(margin_);
  stones_ ? room.take_bottom(margin_) : room.take_top(margin_);
  if (stones_) room = room.inset(room.width * 0.008F);
  const Point cells{static_cast<float>(size.columns), static_cast<float>(size.rows)};
  cell_size_ = std::min(room.width / cells.x, room.height / cells.y);
  box_ = room.at_most(cells.x * cell_size_, cells.y * cell_size_);
}

Box Grid::box(Area area) const {
  const float side = cell_size_ * static_cast<float>(area.span);
  return {box_.left + cell_size_ * static_cast<float>(area.corner.column),
          box_.top + cell_size_ * static_cast<float>(flipped(area.corner.row)), side, side};
}

std::optional<Cell> Grid::cell_at(Point point) const {
  if (!box_.contains(point)) return std::nullopt;
  return Cell{std::min(static_cast<int>((point.x - box_.left) / cell_size_), size_.columns - 1),
              flipped(std::min(static_cast<int>((point.y - box_.top) / cell_size_), size_.rows - 1))};
}

void Grid::draw_sheet(const Painter& painter, int group) const {
  if (stones_) {
    const Box board = Box{box_.left - margin_, box_.top, box_.width + margin_, box_.height + margin_};
    return painter.canvas.fill(board.inset(-box_.width * 0.008F), std::min(10.0F, cell_size_ / 2),
                               painter.theme.background);
  }
  if (!is_ruled(size_, group)) return;
  painter.canvas.fill(box_.inset(-0.5F), 4, painter.theme.card);
  painter.canvas.outline(box_.inset(-0.5F), 4, 1, painter.theme.rule);
}

void Grid::draw_lines(const Painter& painter, int group, float progress) const {
  if (stones_) return draw_go_lines(painter);
  if (is_ruled(size_, group)) return draw_ruled(painter, box_, size_, 0, progress);
  const BoardSize groups{size_.columns / group, size_.rows / group};
  for (int index = 0; group > 1 && index < groups.columns * groups.rows; ++index) {
    const Area area{Cell{index % groups.columns, index / groups.columns} * group, group};
    draw_ruled(painter, box(area), {group, group}, -0.2F * cell_size_, progress);
  }
  draw_freehand(painter, box_, groups, progress);
}

void Grid::draw_go_lines(const Painter& painter) const {
  const Box lines = box_.inset(cell_size_ / 2);
  draw_ruled(painter, lines, {size_.columns - 1, size_.rows - 1}, 0, 1);
  painter.canvas.outline(lines.inset(-0.5F), 0, cell_size_ < 24 ? 1 : 2, painter.theme.rule);
  if (std::min(size_.columns, size_.rows) < 9) return;

  const int in = std::min(size_.columns, size_.rows) < 13 ? 2 : 3;
  const Cell far{size_.columns - 1 - in, size_.rows - 1 - in};
  std::vector<Cell> stars{{in, in}, {far.column, in}, {in, far.row}, far};
  if (size_.columns % 2 == 1 && size_.rows % 2 == 1) stars.push_back({size_.columns / 2, size_.rows / 2});
  for (Cell star : stars) painter.disc(centre(star), cell_size_ * 0.22F, painter.theme.ink);
}

void Grid::draw_coordinates(const Painter& painter, std::optional<Cell> current) const {
  if (margin_ == 0) return;
  const float size = std::floor(std::clamp(cell_size_ * 0.5F, 9.0F, margin_ < 20 ? 11.0F : 13.0F));
  const auto label = [&](const std::string& text, Point centre, bool picked) {
    painter.canvas.write(text, Box::around(centre, 24, 24), {size, picked, Align::centre},
                         picked ? painter.theme.ink : painter.theme.quiet);
  };
  for (int column = 0; column < size_.columns; ++column) {
    label(name(Cell{column, 0}).substr(0, 1),
          {centre({column, 0}).x, stones_ ? box_.bottom() + margin_ * 0.4F : box_.top - margin_ * 0.55F},
          current && current->column == column);
  }
  for (int row = 0; row < size_.rows; ++row) {
    label(std::to_string(row + 1), {box_.left - margin_ * (stones_ ? 0.4F : 0.55F), centre({0, row}).y},
          current && current->row == row);
  }
}

}  // namespace tictactoe
