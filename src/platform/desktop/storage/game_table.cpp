#include "platform/desktop/storage/game_table.hpp"

#include <sqlite3.h>

namespace tictactoe {
namespace {

constexpr int patience_ms = 5000;  // for another program that has the database open

// The index holds the keys alone, so that skipping to a deep page reads little.
constexpr const char* schema = R"(
    BEGIN;
    CREATE TABLE games(began INTEGER PRIMARY KEY, text TEXT NOT NULL);
    CREATE INDEX games_by_age ON games(began);
    COMMIT;)";

constexpr const char* select_keys =
    "SELECT began FROM games INDEXED BY games_by_age WHERE began <= ? ORDER BY began DESC LIMIT ? OFFSET ?";
constexpr const char* select_rows =
    "SELECT began, text FROM games NOT INDEXED WHERE began <= ? ORDER BY began DESC LIMIT ?";

int checked(sqlite3* connection, int result) {
  switch (result) {
    case SQLITE_OK:
    case SQLITE_ROW:
    case SQLITE_DONE: return result;
    case SQLITE_ERROR:  // The statements never vary, so the schema is not what it was.
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB: throw DamagedDatabase();
    case SQLITE_FULL: throw StorageError("store.full");
    case SQLITE_READONLY: throw StorageError("store.read_only");
    default:
      throw StorageError(Phrase("store.failed").with("cause", Phrase::verbatim(sqlite3_errmsg(connection))));
  }
}

class Statement {
 public:
  Statement(sqlite3* connection, const char* sql, std::initializer_list<std::int64_t> numbers = {})
      : connection_(connection) {
    sqlite3_stmt* prepared = nullptr;
    checked(connection, sqlite3_prepare_v2(connection, sql, -1, &prepared, nullptr));
    statement_.reset(prepared);
    for (const std::int64_t number : numbers)
      checked(connection, sqlite3_bind_int64(prepared, ++bound_, number));
  }

  /// The text must outlive the statement.
  Statement& with(const std::string& text) {
    checked(connection_,
            sqlite3_bind_text(get(), ++bound_, text.data(), static_cast<int>(text.size()), nullptr));
    return *this;
  }
  /// True if there is another row.
  bool step() { return checked(connection_, sqlite3_step(get())) == SQLITE_ROW; }

  [[nodiscard]] std::int64_t number(int column) const { return sqlite3_column_int64(get(), column); }
  [[nodiscard]] std::string text(int column) const {
    const auto* bytes = static_cast<const char*>(sqlite3_column_blob(get(), column));
    const std::size_t size = sqlite3_column_bytes(get(), column);
    return {bytes, bytes + std::min(size, Storage::max_bytes + 1)};
  }

 private:
  [[nodiscard]] sqlite3_stmt* get() const { return statement_.get(); }

  sqlite3* connection_;
  std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> statement_{nullptr, sqlite3_finalize};
  int bound_ = 0;
};

}  // namespace

GameTable::GameTable(const std::filesystem::path& path, int flags) : connection_(nullptr, sqlite3_close) {
  sqlite3* opened = nullptr;
  const int result =
      sqlite3_open_v2(reinterpret_cast<const char*>(path.u8string().c_str()), &opened, flags, nullptr);
  connection_.reset(opened);
  checked(opened, result);
  sqlite3_busy_timeout(opened, patience_ms);
}

GameTable::GameTable(const std::filesystem::path& path)
    : GameTable(path, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE) {
  // What is deleted is wiped, or else a salvage would bring it back.
  run("PRAGMA synchronous = EXTRA; PRAGMA secure_delete = ON; PRAGMA cell_size_check = ON");
  if (is_blank()) run("PRAGMA page_size = " + std::to_string(page_bytes) + ';' + schema);
}

Storage::Text GameTable::get(std::int64_t began) {
  Statement select(connection_.get(), "SELECT text FROM games WHERE began = ?", {began});
  return select.step() ? Storage::Text(select.text(0)) : std::nullopt;
}

void GameTable::put(std::int64_t began, const Storage::Text& text) {
  const char* upsert = "INSERT INTO games VALUES (?1, ?2) ON CONFLICT (began) DO UPDATE SET text = ?2";
  Statement statement(connection_.get(), text ? upsert : "DELETE FROM games WHERE began = ?", {began});
  if (text) statement.with(*text);
  statement.step();
}

void GameTable::put_all(const GameTexts& games) {
  run("BEGIN");
  for (const auto& [began, text] : games) put(began, text);
  run("COMMIT");
}

std::vector<Storage::Row> GameTable::list(const std::filesystem::path& path, const Storage::Query& query) {
  std::vector<Storage::Row> rows;
  if (!std::filesystem::exists(path)) return rows;
  GameTable table(path, SQLITE_OPEN_READWRITE);  // Even a reader must roll back a write that was cut short.
  if (table.is_blank()) return rows;
  table.run("BEGIN");
  Statement keys(table.connection_.get(), select_keys, {query.newest, query.count, query.skip});
  bool more = keys.step();
  if (!more && query.skip > 0) return rows;
  const std::int64_t newest = query.skip > 0 ? keys.number(0) : query.newest;
  // SQLite does not notice a wrong key or count, which can hide many games. Then the index disagrees.
  for (Statement games(table.connection_.get(), select_rows, {newest, query.count}); games.step();
       more = keys.step()) {
    if (!more || keys.number(0) != games.number(0)) throw DamagedDatabase();
    rows.push_back({games.number(0), games.text(1)});
  }
  if (more) throw DamagedDatabase();
  return rows;
}

void GameTable::run(const std::string& sql) {
  checked(connection_.get(), sqlite3_exec(connection_.get(), sql.c_str(), nullptr, nullptr, nullptr));
}

bool GameTable::is_blank() {
  Statement pages(connection_.get(), "PRAGMA page_count");
  return pages.step() && pages.number(0) == 0;
}

}  // namespace tictactoe
