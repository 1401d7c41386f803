#pragma once

#include "gui/paint/drawing.hpp"

namespace tictactoe {

// clang-format off
enum class Icon : std::uint8_t {
  none, play, previous, next, undo, redo, again, add, home, hint, outcomes, show, look_back, check, close, sound,
  muted, help, settings, quit, games, statistics, open, save, share, setup, erase, learn, puzzles, full_screen, keys,
  robot, copy,
};
// clang-format on

/// Centred on the origin, in a square of side `size`.
Drawing icon_drawing(Icon icon, float size);

}  // namespace tictactoe
