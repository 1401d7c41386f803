#pragma once

#include <algorithm>

namespace tictactoe {

// Everything is laid out in points. The Viewport says how large a point is.

struct Point {
  float x = 0;
  float y = 0;

  friend Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
  friend Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
  friend Point operator*(Point a, float times) { return {a.x * times, a.y * times}; }
};

struct Box {
  float left = 0;
  float top = 0;
  float width = 0;
  float height = 0;

  static Box around(Point centre, float wide, float high) {
    return {centre.x - wide / 2, centre.y - high / 2, wide, high};
  }

  [[nodiscard]] float right() const { return left + width; }
  [[nodiscard]] float bottom() const { return top + height; }
  [[nodiscard]] Point centre() const { return {left + width / 2, top + height / 2}; }
  [[nodiscard]] bool contains(Point at) const {
    return at.x >= left && at.x < right() && at.y >= top && at.y < bottom();
  }

  [[nodiscard]] Box inset(float across, float down) const {
    return {left + across, top + down, width - 2 * across, height - 2 * down};
  }
  [[nodiscard]] Box inset(float margin) const { return inset(margin, margin); }
  /// The middle of the box, no larger than this.
  [[nodiscard]] Box at_most(float wide, float high) const {
    return around(centre(), std::min(width, wide), std::min(height, high));
  }
  /// One of `count` equal parts.
  [[nodiscard]] Box column(int index, int count, float gap = 0) const {
    const float pitch = (width + gap) / static_cast<float>(count);
    return {left + pitch * static_cast<float>(index), top, pitch - gap, height};
  }
  [[nodiscard]] Box row(int index, int count, float gap = 0) const {
    const float pitch = (height + gap) / static_cast<float>(count);
    return {left, top + pitch * static_cast<float>(index), width, pitch - gap};
  }

  // These cut a strip and a gap off one side, and return the strip.

  Box take_top(float size, float gap = 0) {
    top += size + gap;
    height -= size + gap;
    return {left, top - size - gap, width, size};
  }
  Box take_bottom(float size, float gap = 0) {
    height -= size + gap;
    return {left, bottom() + gap, width, size};
  }
  Box take_left(float size, float gap = 0) {
    left += size + gap;
    width -= size + gap;
    return {left - size - gap, top, size, height};
  }
  Box take_right(float size, float gap = 0) {
    width -= size + gap;
    return {right() + gap, top, size, height};
  }
};

}  // namespace tictactoe
