#include "gui/scenes/game/move_strip.hpp"

#include <cmath>

#include "gui/widgets.hpp"

namespace tictactoe {
namespace {

constexpr float narrowest_chip = 19;
constexpr float widest_chip = 40;
constexpr float flag_size = 9;

}  // namespace

bool MoveStrip::has_chips() const {
  return !graph_ && box_.width >= narrowest_chip * static_cast<float>(count());
}

Box MoveStrip::track() const {
  if (has_chips()) return box_.at_most(widest_chip * static_cast<float>(count()), 36);
  Box inner = box_.inset(9, 7);
  if (graph_ && box_.height > 60) inner.take_top(11);
  return inner;
}

float MoveStrip::height_of(int index) const {
  if (!graph_) return track().centre().y;
  const double chances = graph_->side == Mark::x ? review_[index].chances : 1 - review_[index].chances;
  return track().bottom() - track().height * static_cast<float>(chances);
}

std::optional<int> MoveStrip::move_at(Point point) const {
  if (count() == 0 || !box_.contains(point)) return std::nullopt;
  // A flag is wider than its move's share of a long game, and all of it can be clicked.
  const auto distance = [&](int index) {
    const float away = std::abs(place_of(index) - point.x);
    return review_[index].better && away < flag_size / 2 + 1 ? away - flag_size : away;
  };
  int nearest = 0;
  for (int index = 1; index < count(); ++index) {
    if (distance(index) < distance(nearest)) nearest = index;
  }
  return nearest;
}

void MoveStrip::draw(const Painter& painter) const {
  if (count() == 0) return;
  if (has_chips()) return draw_chips(painter);
  draw_panel(painter, box_);
  painter.canvas.fill(track().at_most(box_.width, graph_ ? 1 : 4), 2, painter.theme.rule);
  if (graph_) draw_graph(painter, *graph_);
  const float now = current_ == 0 ? track().left : place_of(current_ - 1);
  painter.canvas.fill(Box::around({now, track().centre().y}, 3, track().height + 4), 2, painter.theme.ink);
  draw_flags(painter);
}

void MoveStrip::draw_forks(const Painter& painter, const std::vector<int>& forks) const {
  for (int ply : forks) {
    const bool on_track = ply > 0 && ply <= count();
    painter.disc({on_track ? place_of(ply - 1) : track().left, box_.bottom() + 1}, 5, painter.theme.ink);
  }
}

void MoveStrip::draw_chips(const Painter& painter) const {
  const Theme& theme = painter.theme;
  for (int index = 0; index < count(); ++index) {
    const Box chip = track().column(index, count()).inset(1, 0);
    const bool flagged = review_[index].better.has_value();
    const bool current = index + 1 == current_;
    painter.canvas.fill(chip, 7, flagged ? theme.mistake : theme.card);
    painter.canvas.outline(current ? chip.inset(-1, -3) : chip, 7, current ? 2 : 1,
                           current ? theme.ink : theme.edge);
    const Colour side = review_[index].side == Mark::none ? theme.quiet : theme.of(review_[index].side);
    painter.canvas.write(std::to_string(index + 1), chip.inset(-2), {13, true, Align::centre},
                         flagged ? theme.card : side);
  }
}

void MoveStrip::draw_graph(const Painter& painter, const Graph& graph) const {
  if (box_.height > 60) painter.write(graph.title, box_.inset(9, 2).take_top(14), {11}, painter.theme.quiet);
  const Point origin{track().left, track().top};
  Stroke curve;
  for (int index = count() - judged_; index < count(); ++index)
    curve.push_back({Point{place_of(index), height_of(index)} - origin, 1});
  Drawing shading;
  for (std::size_t next = 1; next < curve.size(); ++next) {
    const Point from = curve[next - 1].at;
    const Point span = curve[next].at - from;
    for (int step = 0; static_cast<float>(step) <= span.x; ++step) {
      const Point top = from + span * (static_cast<float>(step) / span.x);
      shading.push_back({{top, 1}, {{top.x, track().height}, 1}});
    }
  }
  painter.canvas.ink(shading, origin, painter.theme.quiet.faded(0.25F));
  painter.canvas.ink({curve}, origin, painter.theme.quiet);
}

/// The latest first, and none where it would touch another.
void MoveStrip::draw_flags(const Painter& painter) const {
  float clear_until = box_.right();
  for (int index = count() - 1; index >= 0; --index) {
    if (!review_[index].better || place_of(index) > clear_until) continue;
    painter.disc({place_of(index), height_of(index)}, flag_size, painter.theme.mistake);
    clear_until = place_of(index) - flag_size - 1;
  }
}

}  // namespace tictactoe
