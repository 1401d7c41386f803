#pragma once

#include <iosfwd>
#include <string>

#include "tictactoe/core/position.hpp"

namespace tictactoe {

/// The game in a file, or on `input` if the path is "-". Throws InputError.
Position load_record(const std::string& path, std::istream& input, const Rules& rules);

}  // namespace tictactoe
