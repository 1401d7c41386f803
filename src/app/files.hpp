#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace tictactoe {

// File operations that lose nothing, whenever the program is killed. Failure throws std::system_error.

/// An open file or folder.
class Descriptor {
 public:
  Descriptor(const std::filesystem::path& path, int flags);
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;
  ~Descriptor();

  [[nodiscard]] int get() const { return number_; }

 private:
  int number_;
};

/// Keeps other windows from writing in a folder, which it creates if need be.
class FolderLock {
 public:
  explicit FolderLock(const std::filesystem::path& folder);

 private:
  Descriptor folder_;
};

/// Nothing if there is no such file. Throws std::length_error if it is far larger than any that is saved.
std::optional<std::string> read_file(const std::filesystem::path& path);
/// The file holds either all of its old text or all of the new. The caller holds the folder's lock.
void replace_file(const std::filesystem::path& path, std::string_view text);
/// Renames a file to a name that is not in use, and returns that.
std::filesystem::path set_aside(const std::filesystem::path& path);

}  // namespace tictactoe
