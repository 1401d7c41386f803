#pragma once

#include <iosfwd>
#include <string>
#include <vector>

#include "tictactoe/app/options.hpp"

namespace tictactoe {

/// All of the program `tictactoe`.
ExitStatus run_window_game(const std::vector<std::string>& arguments, std::istream& in, std::ostream& out,
                           std::ostream& errors);

}  // namespace tictactoe
