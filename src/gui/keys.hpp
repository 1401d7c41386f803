#pragma once

#include <optional>

#include <SDL_events.h>

#include "tictactoe/core/cell.hpp"

namespace tictactoe {

/// What a key means, whatever the layout.
enum class Key : std::uint8_t {
  none,
  left,
  right,
  up,
  down,
  first,
  last,
  next,
  previous,
  enter,
  space,
  back,
  undo,
  redo,
  hint,
  outcomes,
  retry,
  show,
  save,
  open,
  new_game,
  copy,
  paste,
  mute,
  full_screen,
  help,
};

/// Only keys that move something repeat while they are held.
Key key_of(const SDL_KeyboardEvent& event);
/// The cell of a 3x3 board that a number key stands for.
std::optional<Cell> cell_of(const SDL_KeyboardEvent& event);
/// What a button shows of its shortcut.
const char* key_cap(Key key);
/// The step that an arrow key stands for; else no step.
Cell step_of(Key key);

}  // namespace tictactoe
