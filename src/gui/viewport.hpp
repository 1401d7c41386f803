#pragma once

#include <cstdint>

#include <SDL_rect.h>

#include "gui/paint/geometry.hpp"

namespace tictactoe {

enum class Shape : std::uint8_t { wide, square, tall };

/// The window's size in its three measures: the units of the desktop and the mouse, the pixels that are
/// drawn, and the points that layouts use. Points grow with a large window, so the whole design scales.
class Viewport {
 public:
  static constexpr int smallest_side = 480;  ///< Of a window on a desktop.

  Viewport(SDL_Point units, SDL_Point pixels) : units_(units), pixels_(pixels) {}

  [[nodiscard]] SDL_Point units() const { return units_; }
  [[nodiscard]] SDL_Point pixels() const { return pixels_; }
  [[nodiscard]] Shape shape() const;
  /// The whole window in points.
  [[nodiscard]] Box box() const;
  /// Units to the point.
  [[nodiscard]] float zoom() const;
  /// Pixels to the point.
  [[nodiscard]] float scale() const;

  [[nodiscard]] Point in_points(SDL_Point units) const;
  [[nodiscard]] SDL_Rect in_units(Box box) const;

 private:
  [[nodiscard]] Point least_size() const;

  SDL_Point units_;
  SDL_Point pixels_;
};

}  // namespace tictactoe
