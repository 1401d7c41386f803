#pragma once

#include <string_view>

#include "tictactoe/core/cell.hpp"

namespace tictactoe {

/// A cell's name, or its row and column counted from one. It may be off the board. Throws InputError.
Cell read_typed_move(std::string_view text);

}  // namespace tictactoe
