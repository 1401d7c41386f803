#include "gui/paint/drawing.hpp"

#include <cmath>
#include <numbers>

namespace tictactoe {
namespace {

constexpr float pi = std::numbers::pi_v<float>;
constexpr int hands = 4;

/// From -1 to 1, and always the same for one hand and purpose.
float quirk(int variation, int purpose) {
  return std::sin(static_cast<float>((variation % hands + 1) * (purpose * 7 + 3)) * 2.4F);
}

/// `nib_at` takes how far along the stroke the pen is, from 0 to 1.
template <class NibAt>
Stroke trace(int steps, NibAt nib_at) {
  Stroke stroke;
  stroke.reserve(steps + 1);
  for (int step = 0; step <= steps; ++step) {
    stroke.push_back(nib_at(static_cast<float>(step) / static_cast<float>(steps)));
  }
  return stroke;
}

Point polar(float angle, float distance) { return Point{std::cos(angle), std::sin(angle)} * distance; }

/// The pen presses hardest in the middle. `bow` is how far it strays, as a share of the length.
Stroke tapered(Point from, Point to, float radius, float bow) {
  const Point span = to - from;
  return trace(16, [&](float along) {
    const float swell = 4 * along * (1 - along);
    return Nib{from + span * along + Point{-span.y, span.x} * (bow * swell),
               radius * (0.74F + 0.3F * swell - 0.12F * along)};
  });
}

Drawing cross(int hand) {
  const auto corner = [&](float x, float y, int purpose) {
    return Point{x + 0.018F * quirk(hand, purpose), y + 0.018F * quirk(hand, purpose + 4)};
  };
  return {tapered(corner(-0.28F, -0.28F, 0), corner(0.28F, 0.28F, 1), 0.052F, 0.022F * quirk(hand, 8)),
          tapered(corner(0.28F, -0.28F, 2), corner(-0.28F, 0.28F, 3), 0.052F, 0.022F * quirk(hand, 9))};
}

/// One sweep against the clock, which runs a little past its start.
Drawing nought(int hand) {
  const float start = -1.75F + 0.35F * quirk(hand, 0);
  const float tilt = 2 * quirk(hand, 1);
  return {trace(56, [&](float along) {
    const float angle = start - along * 2.14F * pi;
    const float distance = 0.305F - 0.026F * along + 0.008F * std::sin(2 * angle + tilt);
    return Nib{polar(angle, distance), 0.032F + 0.019F * std::sin(pi * along)};
  })};
}

constexpr float icon_pen = 0.045F;

Stroke polyline(std::initializer_list<Point> points) {
  Stroke stroke;
  for (Point point : points) stroke.push_back({point, icon_pen});
  return stroke;
}

/// The angles are in turns, clockwise from the right.
Stroke arc(Point centre, float radius, float from, float to) {
  return trace(20, [&](float along) {
    return Nib{centre + polar(2 * pi * std::lerp(from, to, along), radius), icon_pen};
  });
}

Stroke dot(Point at, float radius) { return {{at, radius}, {at, radius}}; }

template <class Change>
Drawing each_nib(Drawing drawing, Change change) {
  for (Stroke& stroke : drawing) std::ranges::for_each(stroke, change);
  return drawing;
}

Drawing mirrored(Drawing drawing) {
  return each_nib(std::move(drawing), [](Nib& nib) { nib.at.x = -nib.at.x; });
}

Drawing scaled(Drawing drawing, float size) {
  return each_nib(std::move(drawing), [size](Nib& nib) { nib = {nib.at * size, nib.radius * size}; });
}

Stroke loudspeaker() {
  return polyline({{-0.42F, -0.13F},
                   {-0.24F, -0.13F},
                   {0, -0.34F},
                   {0, 0.34F},
                   {-0.24F, 0.13F},
                   {-0.42F, 0.13F},
                   {-0.42F, -0.13F}});
}

Drawing unit_icon(Icon icon) {
  switch (icon) {
    case Icon::previous: return {polyline({{0.1F, -0.24F}, {-0.12F, 0}, {0.1F, 0.24F}})};
    case Icon::next: return mirrored(unit_icon(Icon::previous));
    case Icon::undo:
      return {polyline({{-0.16F, -0.34F}, {-0.36F, -0.14F}, {-0.16F, 0.06F}}),
              polyline({{-0.36F, -0.14F}, {0.12F, -0.14F}}), arc({0.12F, 0.1F}, 0.24F, -0.25F, 0.25F),
              polyline({{0.12F, 0.34F}, {-0.08F, 0.34F}})};
    case Icon::redo: return mirrored(unit_icon(Icon::undo));
    case Icon::sound: return {loudspeaker(), arc({}, 0.23F, -0.1F, 0.1F), arc({}, 0.42F, -0.12F, 0.12F)};
    case Icon::muted:
      return {loudspeaker(), polyline({{0.18F, -0.13F}, {0.44F, 0.13F}}),
              polyline({{0.44F, -0.13F}, {0.18F, 0.13F}})};
    case Icon::outcomes:
      return {arc({0, 0.23F}, 0.52F, 0.573F, 0.927F), arc({0, -0.23F}, 0.52F, 0.073F, 0.427F),
              dot({}, 0.13F)};
    case Icon::help:
      return {arc({0, -0.17F}, 0.19F, 0.53F, 1.17F), polyline({{0.09F, 0}, {0, 0.07F}, {0, 0.14F}}),
              dot({0, 0.34F}, 0.06F)};
    case Icon::alert: return {polyline({{0, -0.32F}, {0, 0.08F}}), dot({0, 0.32F}, 0.055F)};
    default: return {};
  }
}

}  // namespace

Drawing mark_drawing(Mark mark, float size, int variation) {
  const Drawing unit = mark == Mark::x ? cross(variation) : nought(variation);
  // A small mark is drawn larger and bolder, or it would look faint.
  return size < 45 ? with_pen(scaled(unit, size * 1.08F), 1.12F) : scaled(unit, size);
}

Drawing icon_drawing(Icon icon, float size) { return scaled(unit_icon(icon), size); }

Drawing freehand_line(Point to, float radius, int variation) {
  return {tapered({}, to, radius, 0.005F * quirk(variation, 2))};
}

Drawing scribble(Point to, float amplitude) {
  const float length = std::hypot(to.x, to.y);
  Point aside = Point{-to.y, to.x} * (amplitude / length);
  return {trace(static_cast<int>(length / amplitude), [&](float along) {
    aside = aside * -1;
    return Nib{to * along + aside, amplitude * 0.42F};
  })};
}

Drawing with_pen(Drawing drawing, float factor) {
  return each_nib(std::move(drawing), [factor](Nib& nib) { nib.radius *= factor; });
}

Drawing dashed(const Drawing& drawing) {
  Drawing dashes;
  for (const Stroke& stroke : drawing) {
    for (std::ptrdiff_t first = 0; first + 5 <= std::ssize(stroke); first += 6) {
      dashes.emplace_back(stroke.begin() + first, stroke.begin() + first + 5);
    }
  }
  return dashes;
}

Drawing so_far(Drawing drawing, float progress) {
  if (progress >= 1) return drawing;
  if (progress <= 0) return {};
  const float strokes = progress * static_cast<float>(drawing.size());
  drawing.resize(static_cast<std::size_t>(strokes) + 1);
  Stroke& last = drawing.back();
  const float steps = (strokes - std::floor(strokes)) * static_cast<float>(last.size() - 1);
  last.resize(static_cast<std::size_t>(steps) + 2);
  const Nib before = last[last.size() - 2];
  const float part = steps - std::floor(steps);
  last.back() = {before.at + (last.back().at - before.at) * part,
                 std::lerp(before.radius, last.back().radius, part)};
  return drawing;
}

}  // namespace tictactoe
