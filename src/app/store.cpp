#include "tictactoe/app/store.hpp"

#include <cstdlib>
#include <utility>

#include "app/files.hpp"
#include "app/save_format.hpp"
#include "tictactoe/app/words.hpp"

namespace tictactoe {
namespace {

namespace fs = std::filesystem;

std::optional<fs::path> absolute_path_in(const char* variable) {
  const char* value = std::getenv(variable);
  return value != nullptr && fs::path(value).is_absolute() ? std::optional<fs::path>(value) : std::nullopt;
}

template <class Value>
std::optional<Value> read_stored(const fs::path& folder) {
  const auto text = read_file(folder / SaveFormat<Value>::file);
  return text ? std::optional(SaveFormat<Value>::read(*text)) : std::nullopt;
}

/// An unfinished game gives way only to one in which a person has moved.
bool may_replace(const std::optional<Session>& kept, const Session& next) {
  const Session::Round& round = next.state().round;
  if (round.touched || (kept && kept->state().round.began == round.began)) return true;
  return next.unfinished() && !(kept && kept->unfinished());
}

Phrase failure_words(const std::error_code& error) {
  if (error == std::errc::no_space_on_device || error.value() == EDQUOT) return "store.full";
  if (error == std::errc::read_only_file_system || error == std::errc::permission_denied)
    return "store.read_only";
  return Phrase("store.failed").with("cause", Phrase::verbatim(error.message()));
}

}  // namespace

std::optional<fs::path> data_folder() {
  if (const auto data = absolute_path_in("XDG_DATA_HOME")) return *data / "tictactoe";
  const auto home = absolute_path_in("HOME");
  std::error_code no_access;
  if (!home || !fs::is_directory(*home, no_access)) return std::nullopt;
  return *home / ".local/share/tictactoe";
}

/// A file that cannot be used is set aside, so that no later write replaces it. That may fail in turn.
template <class Value>
std::optional<Value> Store::load() {
  const char* notice = "store.damaged";
  try {
    return read_stored<Value>(folder_.value());
  } catch (const std::system_error&) {
    throw;  // It may be whole, and readable later.
  } catch (const NewerFormat&) {
    notice = "store.newer";
  } catch (const std::exception&) {
    // Whatever else is wrong with its text, the player can only be told that it is damaged.
  }
  const fs::path kept = set_aside(*folder_ / SaveFormat<Value>::file);
  notify(Phrase(notice).with("file", Phrase::verbatim(kept.filename())));
  return std::nullopt;
}

Store::Store(std::optional<fs::path> folder, std::function<void()> wake)
    : folder_(std::move(folder)), wake_(std::move(wake)) {
  if (!folder_) return;
  attempt([this] { settings_ = load<Settings>().value_or(Settings()); });
  attempt([this] { game_ = load<Session>(); });
  attempt([this] { statistics_ = load<Statistics>().value_or(Statistics()); });
  written_settings_ = settings_;
  if (game_) written_game_ = game_->state().round.began;
}

void Store::save(const Settings& settings) {
  if (settings == settings_) return;
  settings_ = settings;
  change([&] { pending_.settings = settings; });
}

void Store::keep(Session& session) {
  const bool has_result = session.claim_result();
  if (!may_replace(game_, session)) return;
  game_ = session;
  change([&] {
    pending_.game = session;
    if (!has_result) return;
    pending_.results.push_back(session);
    statistics_.add(session);
  });
}

Statistics Store::statistics() const {
  const std::scoped_lock lock(mutex_);
  return statistics_;
}

void Store::reset_statistics() {
  change([&] {
    statistics_ = {};
    pending_.reset = true;
    pending_.results.clear();
  });
}

std::optional<Phrase> Store::take_notice() {
  const std::scoped_lock lock(mutex_);
  return std::exchange(notice_, std::nullopt);
}

void Store::change(const std::function<void()>& edit) {
  {
    const std::scoped_lock lock(mutex_);
    edit();
    dirty_ = true;
  }
  if (!folder_) return fail("store.no_home");
  if (!writer_.joinable())
    writer_ = std::jthread([this](const std::stop_token& stop) { write_until_stopped(stop); });
  changed_.notify_one();
}

void Store::write_until_stopped(const std::stop_token& stop) {
  std::unique_lock lock(mutex_);
  while (changed_.wait(lock, stop, [this] { return dirty_; })) {
    dirty_ = false;
    Changes changes = std::exchange(pending_, {});
    lock.unlock();
    write(changes);
    lock.lock();
    pending_.follow(std::move(changes));
  }
}

/// Clears from `changes` what it has written; the rest is tried again with the next change.
void Store::write(Changes& changes) {
  attempt([&] {
    const FolderLock lock(folder_.value());
    // The result goes first: a game that is finished again after a crash is recognised, a lost result is not.
    if (changes.reset || !changes.results.empty()) attempt([&] { write_statistics(changes); });
    if (changes.game) attempt([&] { write_game(changes); });
    if (changes.settings) write_settings(changes);
  });
}

/// Trouble with one file does not keep the others from being used.
void Store::attempt(const std::function<void()>& work) {
  try {
    work();
  } catch (const std::system_error& error) {
    fail(failure_words(error.code()));
  }
}

template <class Value, class... More>
void Store::replace(const Value& value, const More&... more) {
  replace_file(folder_.value() / SaveFormat<Value>::file, SaveFormat<Value>::write(value, more...));
}

// Each of these reads its file again first, since another window may have written it.

void Store::write_game(Changes& changes) {
  const Session& game = changes.game.value();
  const std::optional<Session> stored = load<Session>();
  if (!stored || stored->state().round.began == written_game_ || may_replace(stored, game)) {
    replace(game);
    written_game_ = game.state().round.began;
  }
  changes.game.reset();
}

void Store::write_settings(Changes& changes) {
  const Settings stored = load<Settings>().value_or(written_settings_);
  replace(stored, written_settings_, changes.settings.value());
  written_settings_ = std::exchange(changes.settings, std::nullopt).value();
}

void Store::write_statistics(Changes& changes) {
  Statistics merged = load<Statistics>().value_or(Statistics());
  if (changes.reset) merged = {};
  for (const Session& result : changes.results) merged.add(result);
  replace(merged);
  changes.reset = false;
  changes.results.clear();

  const std::scoped_lock lock(mutex_);
  if (!pending_.reset && pending_.results.empty()) statistics_ = std::move(merged);
}

void Store::Changes::follow(Changes earlier) {
  if (!settings) settings = std::move(earlier.settings);
  if (!game) game = std::move(earlier.game);
  if (reset) return;
  reset = earlier.reset;
  results.insert(results.begin(), earlier.results.begin(), earlier.results.end());
}

void Store::fail(const Phrase& cause) {
  if (!has_failed_.exchange(true)) notify(Phrase("store.cannot_save").with("cause", cause));
}

void Store::notify(const Phrase& notice) {
  {
    const std::scoped_lock lock(mutex_);
    notice_ = notice_ ? *notice_ + notice : notice;
  }
  wake_();
}

}  // namespace tictactoe
