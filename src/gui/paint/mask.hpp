#pragma once

#include <cstdint>
#include <vector>

#include <SDL_rect.h>

#include "gui/paint/drawing.hpp"

namespace tictactoe {

/// How much of each pixel a shape covers, from 0 to 255. It has no colour.
struct Mask {
  explicit Mask(SDL_Rect area) : bounds(area), coverage(static_cast<std::size_t>(area.w) * area.h) {}

  [[nodiscard]] std::uint8_t* row(int y) { return coverage.data() + std::ptrdiff_t{y} * bounds.w; }
  [[nodiscard]] const std::uint8_t* row(int y) const {
    return coverage.data() + std::ptrdiff_t{y} * bounds.w;
  }

  SDL_Rect bounds;  ///< Relative to where it is put.
  std::vector<std::uint8_t> coverage;
};

/// `scale` is pixels to the point.
Mask drawing_mask(const Drawing& drawing, float scale);
/// A rounded box, in pixels: just its outline, unless `thickness` is zero.
Mask box_mask(int width, int height, float radius, int thickness);

}  // namespace tictactoe
