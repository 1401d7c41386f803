#pragma once

#include <iosfwd>
#include <string>

#include "tictactoe/app/records.hpp"

namespace tictactoe {

/// The game in a file, or on `input` if the path is "-". Throws InputError.
inline Position load_record(const std::string& path, std::istream& input, const Rules& rules) {
  return load_record(path, input, RecordDefaults{rules}).game.position();
}

}  // namespace tictactoe
