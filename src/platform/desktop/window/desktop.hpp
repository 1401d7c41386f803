#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <stop_token>
#include <string>

struct SDL_Window;

namespace tictactoe {

// What the window needs of a desktop, and SDL does not give.

/// How much larger the user wants everything, where the window's units do not allow for that already.
float desktop_scale(SDL_Window* window);
/// The desktop's own name for a window, or 0.
std::uintptr_t native_handle(SDL_Window* window);

struct FileDialog {
  std::uintptr_t parent = 0;
  std::string title;
  std::optional<std::string> save_as = {};  ///< The name to suggest. Without one, the dialog opens a file.
};

struct NoDialog : std::exception {};

/// Waits for the player's choice; nothing if the dialog is cancelled or stopped. Throws NoDialog if it was
/// never shown.
std::optional<std::filesystem::path> choose_file(const FileDialog& dialog, const std::stop_token& stop);

}  // namespace tictactoe
