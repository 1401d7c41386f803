#include "platform/desktop/storage/folder.hpp"

#include "platform/desktop/storage/files.hpp"
#include "platform/desktop/storage/game_table.hpp"
#include "platform/desktop/storage/salvage.hpp"

namespace tictactoe {
namespace {

namespace fs = std::filesystem;
using Answer = Storage::Answer;

fs::path with_suffix(fs::path path, const std::string& suffix) { return path += suffix; }

/// A name beside `path` that is not in use.
fs::path place_aside(const fs::path& path) {
  for (int number = 1;; ++number) {
    fs::path kept = with_suffix(path, ".kept-" + std::to_string(number));
    if (!fs::exists(fs::symlink_status(kept))) return kept;
  }
}

void replace_file(const fs::path& path, std::string_view text) {
  const fs::path draft = with_suffix(path, ".new");
  write_file(draft, text);
  move_file(draft, path);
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

}  // namespace

Storage::Text Folder::read(const std::string& name) const {
  const fs::path file = path_ / name;
  return fs::exists(file) ? Storage::Text(read_file(file, Storage::max_bytes + 1)) : std::nullopt;
}

void Folder::update(const std::string& name, const Storage::Edit& edit, Answer& answer) const {
  const FolderLock lock(path_);
  const fs::path file = path_ / name;
  Storage::Text stored = read(name);
  const Storage::Revision revision = edit(stored);
  if (revision.set_aside) {
    const fs::path kept = place_aside(file);
    move_file(file, kept);
    answer.kept_as = kept.filename().string();
    stored.reset();
  }
  if (revision.text == stored) return;
  if (revision.text) return replace_file(file, *revision.text);
  fs::remove(file);
}

void Folder::update(std::int64_t began, const Storage::Edit& edit, Answer& answer) const {
  const FolderLock lock(path_);
  with_repair(database(), answer, [&] {
    GameTable table(database());
    const Storage::Text stored = table.get(began);
    const Storage::Revision revision = edit(stored);
    if (revision.set_aside && stored) {
      const fs::path kept = place_aside(path_ / ("game-" + std::to_string(began) + ".json"));
      replace_file(kept, *stored);
      answer.kept_as = kept.filename().string();
    }
    if (revision.text != stored) table.put(began, revision.text);
  });
}

void Folder::list(const Storage::Query& query, Answer& answer) const {
  if (!fs::exists(database()) && !fs::exists(with_suffix(database(), ".new"))) return;
  const FolderLock lock(path_);
  const auto read_rows = [&] { answer.rows = GameTable::list(database(), query); };
  if (!query.read_only) return with_repair(database(), answer, read_rows);
  try {
    read_rows();
  } catch (const DamagedDatabase& damage) {
    answer.failure = damage.cause();
    answer.rows = rows_for(salvage(database()), query);
  }
}

}  // namespace tictactoe
