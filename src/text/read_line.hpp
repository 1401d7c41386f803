#pragma once

#include <istream>
#include <optional>
#include <string>

#include "tictactoe/core/notation.hpp"

namespace tictactoe {

/// The next line without its LF or CRLF. Of an over-long line it keeps just enough for a reader to refuse.
inline std::optional<std::string> read_line(std::istream& in) {
  if (in.peek() == std::istream::traits_type::eof()) return std::nullopt;
  std::string line;
  for (char next = 0; in.get(next) && next != '\n';) {
    line += next;
    if (line.size() <= max_record_bytes) continue;
    in.ignore(std::numeric_limits<std::streamsize>::max(), '\n');
    return line;
  }
  if (line.ends_with('\r')) line.pop_back();
  return line;
}

}  // namespace tictactoe
