#pragma once

#include <memory>
#include <vector>

#include <SDL_surface.h>

#include "gui/paint/mask.hpp"
#include "gui/paint/theme.hpp"

namespace tictactoe {

/// A mask, put somewhere in some colour.
struct Stamp {
  std::shared_ptr<const Mask> mask;
  int x = 0;
  int y = 0;
  Colour colour;

  [[nodiscard]] SDL_Rect bounds() const {
    return {x + mask->bounds.x, y + mask->bounds.y, mask->bounds.w, mask->bounds.h};
  }
  friend auto operator<=>(const Stamp&, const Stamp&) = default;
};

/// All that the window shows at one moment, back to front.
struct Frame {
  SDL_Point size{};
  Colour background;
  std::vector<Stamp> stamps;
};

/// Turns a 32-bit RGB surface that shows `before` into `frame`. It paints only what differs, and says where.
std::vector<SDL_Rect> repaint(SDL_Surface& surface, const Frame& before, const Frame& frame);

}  // namespace tictactoe
