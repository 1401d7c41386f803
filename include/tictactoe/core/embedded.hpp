#pragma once

#include <algorithm>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>

namespace tictactoe {

/// A file from assets/ that is built into the program.
struct EmbeddedFile {
  std::string_view name;  ///< Without its top folder and its extension, as in "en/coach".
  std::string_view bytes;
};

std::span<const EmbeddedFile> engine_files();
std::span<const EmbeddedFile> catalogue_files();
/// Fonts, sounds and the icon; only the window links them.
std::span<const EmbeddedFile> media_files();

inline std::string_view bytes_of(std::span<const EmbeddedFile> files, std::string_view name) {
  const auto found = std::ranges::find(files, name, &EmbeddedFile::name);
  if (found == files.end()) throw std::out_of_range("no built-in file " + std::string(name));
  return found->bytes;
}

}  // namespace tictactoe
