#pragma once

#include <vector>

#include "gui/paint/geometry.hpp"
#include "tictactoe/core/cell.hpp"

namespace tictactoe {

/// Where a round pen is, and how wide.
struct Nib {
  Point at;
  float radius = 0;
};

using Stroke = std::vector<Nib>;
/// Strokes in the order that a hand makes them.
using Drawing = std::vector<Stroke>;

// These are centred on the origin and fit a square of side `size`.

/// `variation` is any number, and picks one of a few hands.
Drawing mark_drawing(Mark mark, float size, int variation = 0);
/// A mark that leaves its middle free for a number.
Drawing hollow_mark(Mark mark, float size);
/// The strokes that a winning mark throws off, from 0 to 1.
Drawing sparks(float size, float progress);

/// A tapered, slightly bowed line from the origin.
Drawing freehand_line(Point to, float radius, int variation);
/// A zigzag from the origin, as when something is crossed out.
Drawing scribble(Point to, float amplitude);

/// With a pen so many times as wide.
Drawing with_pen(Drawing drawing, float factor);
/// With gaps in every stroke.
Drawing dashed(const Drawing& drawing);
/// As much as is drawn at this point from 0 to 1.
Drawing so_far(Drawing drawing, float progress);

}  // namespace tictactoe
