#pragma once

#include <filesystem>

#include "tictactoe/app/storage.hpp"

namespace tictactoe {

/// The player's folder: a file for each named document, and one database for the games. Each call takes as
/// long as the disk does. Failure throws StorageError or std::system_error.
class Folder {
 public:
  explicit Folder(std::filesystem::path path) : path_(std::move(path)) {}

  [[nodiscard]] Storage::Text read(const std::string& name) const;
  void update(const std::string& name, const Storage::Edit& edit, Storage::Answer& answer) const;
  void update(std::int64_t began, const Storage::Edit& edit, Storage::Answer& answer) const;
  void list(const Storage::Query& query, Storage::Answer& answer) const;

 private:
  [[nodiscard]] std::filesystem::path database() const { return path_ / "games.db"; }

  std::filesystem::path path_;
};

}  // namespace tictactoe
