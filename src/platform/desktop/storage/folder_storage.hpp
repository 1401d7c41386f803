#pragma once

#include <filesystem>

#include "tictactoe/app/storage.hpp"

namespace tictactoe {

/// Storage in a folder, written in the background. With no folder every write fails.
std::unique_ptr<Storage> folder_storage(std::optional<std::filesystem::path> folder,
                                        std::function<void()> wake);

/// Why a file could not be read or written.
Phrase failure_words(const std::error_code& error);

}  // namespace tictactoe
