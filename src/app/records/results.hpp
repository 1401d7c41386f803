#pragma once

#include <optional>
#include <string>

#include "tictactoe/core/position.hpp"

namespace tictactoe {

/// How a record says that its game ended.
struct StatedResult {
  std::string written;
  std::optional<Status> status = {};
  bool someone_won = false;  ///< "#"
};

/// All of a text in plain_form(), such as "1-0", "# 0-1", "x wins" or "*".
std::optional<StatedResult> read_result(std::string_view plain);
/// Throws InputError if the board is finished and says otherwise. An unfinished game may have been resigned.
void check_result(const StatedResult& result, const Position& end);

}  // namespace tictactoe
