#pragma once

#include <map>
#include <string>

#include "tictactoe/app/picture.hpp"

namespace tictactoe {

/// The board in ASCII, with its coordinates. Empty cells show their `labels`.
std::string board_text(const Picture& picture, bool colour, const std::map<Cell, std::string>& labels = {});

}  // namespace tictactoe
