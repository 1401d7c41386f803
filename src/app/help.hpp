#pragma once

#include "tictactoe/app/catalogue.hpp"
#include "tictactoe/app/options.hpp"

namespace tictactoe {

/// The text of --help. `invocation` is the program's name and that of the command, if it is for one.
/// CLI11's own is not used, because which of its words can be translated depends on its version.
std::string help_text(const Syntax& syntax, const std::string& invocation, const Catalogue& words);

}  // namespace tictactoe
