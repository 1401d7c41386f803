#pragma once

#include <optional>
#include <string_view>

namespace tictactoe {

/// Where a set-up or the moves begin in a line in plain_form(), if they do. A mistyped first move, such as
/// "bb2" or "2b", begins them too, so that it is refused and not taken for a title.
std::optional<std::size_t> start_of_moves(std::string_view line);

}  // namespace tictactoe
