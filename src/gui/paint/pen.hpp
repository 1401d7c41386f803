#pragma once

#include <algorithm>
#include <cmath>
#include <numbers>

#include "gui/paint/drawing.hpp"

// The strokes that marks, icons and faces are made of, in a square of side one.

namespace tictactoe::pen {

inline constexpr float pi = std::numbers::pi_v<float>;
inline constexpr float fine = 0.045F;

/// `nib_at` takes how far along the stroke the pen is, from 0 to 1.
template <class NibAt>
Stroke trace(int steps, NibAt nib_at) {
  Stroke stroke;
  stroke.reserve(steps + 1);
  for (int step = 0; step <= steps; ++step)
    stroke.push_back(nib_at(static_cast<float>(step) / static_cast<float>(steps)));
  return stroke;
}

inline Point polar(float angle, float distance) { return Point{std::cos(angle), std::sin(angle)} * distance; }

inline Stroke polyline(std::initializer_list<Point> points, float radius = fine) {
  Stroke stroke;
  for (Point point : points) stroke.push_back({point, radius});
  return stroke;
}

/// The angles are in turns, clockwise from the right.
inline Stroke arc(Point centre, float distance, float from = 0, float to = 1, float radius = fine) {
  return trace(8 + static_cast<int>(24 * std::abs(to - from)), [&](float along) {
    return Nib{centre + polar(2 * pi * std::lerp(from, to, along), distance), radius};
  });
}

inline Stroke dot(Point at, float radius) { return {{at, radius}, {at, radius}}; }

template <class Change>
Drawing each_nib(Drawing drawing, Change change) {
  for (Stroke& stroke : drawing) std::ranges::for_each(stroke, change);
  return drawing;
}

inline Drawing mirrored(Drawing drawing) {
  return each_nib(std::move(drawing), [](Nib& nib) { nib.at.x = -nib.at.x; });
}

inline Drawing scaled(Drawing drawing, float size) {
  return each_nib(std::move(drawing), [size](Nib& nib) { nib = {nib.at * size, nib.radius * size}; });
}

inline Drawing joined(Drawing first, const Drawing& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

}  // namespace tictactoe::pen
