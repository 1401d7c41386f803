#pragma once

#include <filesystem>
#include <map>

#include "tictactoe/app/storage.hpp"

struct sqlite3;

namespace tictactoe {

struct DamagedDatabase : StorageError {
  DamagedDatabase() : StorageError("store.broken") {}
};

/// Each game's text, by when it began.
using GameTexts = std::map<std::int64_t, std::string>;

/// The SQLite database of kept games. It is open for one job at a time, under the folder's lock, so that any
/// window can replace a damaged one. Failure throws StorageError.
class GameTable {
 public:
  static constexpr std::size_t page_bytes = 4096;

  /// Creates it if need be.
  explicit GameTable(const std::filesystem::path& path);

  Storage::Text get(std::int64_t began);
  /// No text removes the game.
  void put(std::int64_t began, const Storage::Text& text);
  void put_all(const GameTexts& games);
  /// Creates nothing.
  static std::vector<Storage::Row> list(const std::filesystem::path& path, const Storage::Query& query);

 private:
  GameTable(const std::filesystem::path& path, int flags);
  void run(const std::string& sql);
  bool is_blank();

  std::unique_ptr<sqlite3, int (*)(sqlite3*)> connection_;
};

}  // namespace tictactoe
