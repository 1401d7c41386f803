#pragma once

#include "tictactoe/core/position.hpp"

namespace tictactoe {

/// A position that shows what a game looks like, for the menu.
Position sample_position(const Rules& rules);

}  // namespace tictactoe
