#pragma once

#include <iosfwd>
#include <string>
#include <vector>

#include "tictactoe/app/options.hpp"

namespace tictactoe {

struct Streams {
  std::istream& in;
  std::ostream& out;
  std::ostream& errors;
  bool colour = false;      ///< `out` may carry ANSI colours.
  bool one_screen = false;  ///< `out` and `errors` are both a terminal.
};

/// All of tictactoe-cli.
ExitStatus run_cli(const std::vector<std::string>& arguments, Streams streams);

}  // namespace tictactoe
