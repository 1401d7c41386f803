#include "platform/desktop/storage/folder_storage.hpp"

#include "platform/desktop/storage/files.hpp"
#include "platform/desktop/storage/game_table.hpp"
#include "platform/desktop/storage/salvage.hpp"
#include "platform/desktop/storage/worker.hpp"
#include "tictactoe/app/store.hpp"

namespace tictactoe {
namespace {

namespace fs = std::filesystem;
using Answer = Storage::Answer;

constexpr const char* database_name = "games.db";

Phrase failure_words(const std::error_code& error) {
  if (error == std::errc::no_space_on_device) return "store.full";
  if (error == std::errc::read_only_file_system || error == std::errc::permission_denied)
    return "store.read_only";
  return Phrase("store.failed").with("cause", Phrase::verbatim(error.message()));
}

fs::path with_suffix(fs::path path, const std::string& suffix) { return path += suffix; }

/// A name beside `path` that is not in use.
fs::path place_aside(const fs::path& path) {
  for (int number = 1;; ++number) {
    fs::path kept = with_suffix(path, ".kept-" + std::to_string(number));
    if (!fs::exists(fs::symlink_status(kept))) return kept;
  }
}

Storage::Text read_document(const fs::path& path) {
  return fs::exists(path) ? Storage::Text(read_file(path, Storage::max_bytes + 1)) : std::nullopt;
}

void replace_file(const fs::path& path, std::string_view text) {
  const fs::path draft = with_suffix(path, ".new");
  write_file(draft, text);
  move_file(draft, path);
}

void update_document(const fs::path& path, const Storage::Edit& edit, Answer& answer) {
  Storage::Text stored = read_document(path);
  const Storage::Revision revision = edit(stored);
  if (revision.set_aside) {
    const fs::path kept = place_aside(path);
    move_file(path, kept);
    answer.kept_as = kept.filename().string();
    stored.reset();
  }
  if (revision.text == stored) return;
  if (revision.text) return replace_file(path, *revision.text);
  fs::remove(path);
}

void update_game(const fs::path& database, std::int64_t began, const Storage::Edit& edit, Answer& answer) {
  GameTable table(database);
  const Storage::Text stored = table.get(began);
  const Storage::Revision revision = edit(stored);
  if (revision.set_aside && stored) {
    const fs::path kept = place_aside(database.parent_path() / ("game-" + std::to_string(began) + ".json"));
    replace_file(kept, *stored);
    answer.kept_as = kept.filename().string();
  }
  if (revision.text != stored) table.put(began, revision.text);
}

/// Copies what can be read of a damaged database into a draft, and only then moves the original aside.
void rebuild(const fs::path& database, const fs::path& draft, Answer& answer) {
  fs::remove(draft);
  GameTable(draft).put_all(salvage(database));
  const fs::path kept = place_aside(database);
  const fs::path journal = with_suffix(database, "-journal");
  if (fs::exists(journal)) move_file(journal, with_suffix(kept, "-journal"));
  move_file(database, kept);
  answer.kept_as = kept.filename().string();
  move_file(draft, database);
}

/// Does some work on the database, again after a repair if that turns out to be damaged.
void with_repair(const fs::path& database, Answer& answer, const std::function<void()>& work) {
  const fs::path draft = with_suffix(database, ".new");
  if (!fs::exists(database) && fs::exists(draft)) move_file(draft, database);  // A repair was cut short.
  try {
    work();
  } catch (const DamagedDatabase&) {
    rebuild(database, draft, answer);
    work();
  }
}

void list_games(const fs::path& database, const Storage::Query& query, Answer& answer) {
  if (!fs::exists(database) && !fs::exists(with_suffix(database, ".new"))) return;
  const FolderLock lock(database.parent_path());
  const auto list = [&] { answer.rows = GameTable::list(database, query); };
  if (!query.read_only) return with_repair(database, answer, list);
  try {
    list();
  } catch (const DamagedDatabase& damage) {
    answer.failure = damage.cause();
    answer.rows = rows_for(salvage(database), query);
  }
}

class FolderStorage final : public Storage {
 public:
  FolderStorage(std::optional<fs::path> folder, std::function<void()> wake)
      : folder_(std::move(folder)), worker_(std::move(wake)) {}

  Text read(const std::string& name) override {
    try {
      return folder_ ? read_document(*folder_ / name) : std::nullopt;
    } catch (const std::system_error& error) {
      throw StorageError(failure_words(error.code()));
    }
  }

  void update(Key key, Edit edit, Reply reply) override {
    request(std::move(reply),
            [folder = folder_, key = std::move(key), edit = std::move(edit)](Answer& answer) {
              if (!folder) throw StorageError("store.no_home");
              const FolderLock lock(*folder);
              if (const auto* name = std::get_if<std::string>(&key))
                return update_document(*folder / *name, edit, answer);
              const fs::path database = *folder / database_name;
              with_repair(database, answer,
                          [&] { update_game(database, std::get<std::int64_t>(key), edit, answer); });
            });
  }

  void list(Query query, Reply reply) override {
    request(std::move(reply), [folder = folder_, query](Answer& answer) {
      if (folder) list_games(*folder / database_name, query, answer);
    });
  }

  void deliver() override { worker_.deliver(); }
  void wait() override { worker_.wait(); }

 private:
  void request(Reply reply, std::function<void(Answer&)> work) {
    worker_.add([reply = std::move(reply), work = std::move(work)]() -> Worker::Reply {
      Answer answer;
      try {
        work(answer);
      } catch (const StorageError& error) {
        answer.failure = error.cause();
      } catch (const std::system_error& error) {
        answer.failure = failure_words(error.code());
      } catch (const std::bad_alloc&) {
        answer.failure = failure_words(std::make_error_code(std::errc::not_enough_memory));
      }
      return [reply, answer = std::move(answer)]() mutable { reply(std::move(answer)); };
    });
  }

  std::optional<fs::path> folder_;
  Worker worker_;
};

}  // namespace

std::unique_ptr<Storage> folder_storage(std::optional<fs::path> folder, std::function<void()> wake) {
  return std::make_unique<FolderStorage>(std::move(folder), std::move(wake));
}

std::unique_ptr<Storage> make_storage(std::function<void()> wake) {
  return folder_storage(data_folder(), std::move(wake));
}

Store::Store(std::optional<fs::path> folder, std::function<void()> wake)
    : Store(folder_storage(std::move(folder), std::move(wake))) {}

}  // namespace tictactoe
