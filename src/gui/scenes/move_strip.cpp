#include "gui/scenes/move_strip.hpp"

#include <cmath>

#include "gui/board/notes.hpp"
#include "gui/widgets.hpp"

namespace tictactoe {
namespace {

constexpr float narrowest_chip = 26;
constexpr float widest_chip = 44;
constexpr float arrow_width = 30;
constexpr float thumb_width = 30;
constexpr float flag_size = 14;

}  // namespace

bool MoveStrip::has_chips() const { return box_.width >= narrowest_chip * static_cast<float>(count()); }

Box MoveStrip::track() const {
  if (!has_chips()) return box_.inset(arrow_width + thumb_width / 2, 0);
  return Box(box_).take_left(std::min(box_.width, widest_chip * static_cast<float>(count())));
}

std::optional<int> MoveStrip::move_at(Point point) const {
  if (const auto move = move_under(point)) return move;
  if (has_chips() || !box_.contains(point)) return std::nullopt;
  return std::clamp(current_ + (point.x < box_.centre().x ? -1 : 1), 0, count() - 1);
}

std::optional<int> MoveStrip::move_under(Point point) const {
  if (!track().inset(has_chips() ? 0 : -thumb_width / 2, 0).contains(point)) return std::nullopt;
  // A flag is wider than its move's share of a long game, and all of it can be clicked.
  const auto distance = [&](int index) {
    const float away = std::abs(place_of(index) - point.x);
    return review_[index].why.has_value() && away < flag_size / 2 ? away - flag_size : away;
  };
  int nearest = 0;
  for (int index = 1; index < count(); ++index) {
    if (distance(index) < distance(nearest)) nearest = index;
  }
  return nearest;
}

void MoveStrip::draw(const Painter& painter) const {
  has_chips() ? draw_chips(painter) : draw_slider(painter);
  for (int index = 0; index < count(); ++index) {
    if (review_[index].why) draw_flag(painter, {place_of(index), box_.top + 1}, flag_size);
  }
}

void MoveStrip::draw_chips(const Painter& painter) const {
  const Theme& theme = painter.theme;
  for (int index = 0; index < count(); ++index) {
    const Box chip = track().column(index, count()).inset(1.5F, 0);
    const bool mistake = review_[index].why.has_value();
    painter.canvas.fill(chip, 8, mistake ? theme.highlight : theme.card);
    painter.canvas.outline(chip, 8, index == current_ ? 2 : 1, index == current_ ? theme.ink : theme.edge);
    painter.canvas.write(std::to_string(index + 1), chip, {14, true, Align::centre},
                         mistake ? theme.ink : theme.of(mover(index)));
  }
}

void MoveStrip::draw_slider(const Painter& painter) const {
  const Theme& theme = painter.theme;
  draw_panel(painter, box_);
  const auto arrow = [&](Icon icon, Box box, bool blocked) {
    painter.canvas.ink(icon_drawing(icon, 22), box.centre(), theme.ink.faded(blocked ? 0.3F : 1));
  };
  arrow(Icon::previous, Box(box_).take_left(arrow_width), current_ == 0);
  arrow(Icon::next, Box(box_).take_right(arrow_width), current_ == count() - 1);
  painter.canvas.fill(track().at_most(box_.width, 4), 2, theme.rule);
  const Box thumb = Box::around({place_of(current_), box_.centre().y}, thumb_width, 22);
  painter.canvas.fill(thumb, 7, theme.ink);
  painter.canvas.write(std::to_string(current_ + 1), thumb, {12, true, Align::centre}, theme.background);
}

}  // namespace tictactoe
