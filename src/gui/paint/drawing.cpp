#include "gui/paint/drawing.hpp"

#include "gui/paint/pen.hpp"

namespace tictactoe {
namespace {

using namespace pen;

constexpr int hands = 4;

/// From -1 to 1, and always the same for one hand and purpose.
float quirk(int variation, int purpose) {
  return std::sin(static_cast<float>((variation % hands + 1) * (purpose * 7 + 3)) * 2.4F);
}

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

}  // namespace

Drawing mark_drawing(Mark mark, float size, int variation) {
  const Drawing unit = mark == Mark::x ? cross(variation) : nought(variation);
  // A small mark is drawn larger and bolder, or it would look faint.
  return size < 45 ? with_pen(scaled(unit, size * 1.08F), 1.12F) : scaled(unit, size);
}

Drawing hollow_mark(Mark mark, float size) {
  if (mark == Mark::o) return with_pen(scaled(nought(0), size * 1.15F), 0.8F);
  Drawing arms;
  for (const Point corner : {Point{-1, -1}, {1, -1}, {-1, 1}, {1, 1}})
    arms.push_back(polyline({corner * 0.21F, corner * 0.33F}));
  return scaled(arms, size);
}

Drawing sparks(float size, float progress) {
  constexpr int count = 8;
  Drawing rays;
  for (int ray = 0; ray < count; ++ray) {
    const float angle = 2 * pi * (static_cast<float>(ray) + 0.5F) / count;
    const float reach = 0.37F + 0.05F * progress;
    rays.push_back({{polar(angle, reach), 0.008F},
                    {polar(angle, reach + (ray % 2 == 0 ? 0.08F : 0.05F) * progress), 0.014F}});
  }
  return scaled(rays, size);
}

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
