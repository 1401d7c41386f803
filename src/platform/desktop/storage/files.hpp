#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

namespace tictactoe {

// What storage needs of an operating system. Failure throws std::system_error.

std::optional<std::filesystem::path> home_folder();
/// Where the player's files belong; nothing if there is no home folder.
std::optional<std::filesystem::path> data_folder();

/// Keeps other windows from writing in a folder. If need be it creates that, for the user alone.
class FolderLock {
 public:
  explicit FolderLock(const std::filesystem::path& folder);
  FolderLock(const FolderLock&) = delete;
  FolderLock& operator=(const FolderLock&) = delete;
  ~FolderLock();

 private:
  std::intptr_t handle_;
};

/// The start of a file that exists. It needs no lock.
std::string read_file(const std::filesystem::path& path, std::size_t bytes);
/// Makes an empty file. False if the name is in use.
bool create_file(const std::filesystem::path& path);
/// Returns once the text is on the disk.
void write_file(const std::filesystem::path& path, std::string_view text);
/// Replaces `to` in one step, within one folder. Returns once that is on the disk.
void move_file(const std::filesystem::path& from, const std::filesystem::path& to);

}  // namespace tictactoe
