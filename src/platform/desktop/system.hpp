#pragma once

#include "tictactoe/app/process.hpp"

namespace tictactoe {

// What a Process needs of an operating system.

std::vector<std::string> program_arguments(int argc, char** argv);
/// Sees that the environment names the user's language, as locale_language() expects.
void adopt_system_language();

/// Waits for input, and returns what has arrived; nothing at the end. Throws std::system_error.
std::string read_input();
/// `text` must not end inside a character. False on failure.
bool write_output(Output output, std::string_view text);

}  // namespace tictactoe
