#pragma once

#include "platform/desktop/storage/files.hpp"

namespace tictactoe {

// Writing among the player's own files. Each returns where the text went. Failure throws std::system_error,
// and leaves the folder as it was.

/// Replaces nothing: if the name is in use, it gets a number.
std::filesystem::path save_new(const std::filesystem::path& wanted, std::string_view text);
/// Replaces the file of that name, if there is one.
std::filesystem::path save_over(const std::filesystem::path& path, std::string_view text);

}  // namespace tictactoe
