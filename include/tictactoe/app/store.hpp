#pragma once

#include <atomic>
#include <condition_variable>
#include <filesystem>
#include <functional>
#include <mutex>
#include <thread>

#include "tictactoe/app/settings.hpp"
#include "tictactoe/app/statistics.hpp"

namespace tictactoe {

/// Where the player's files belong; nothing if there is no home folder.
std::optional<std::filesystem::path> data_folder();

/// The settings, the game in hand and the statistics. They are read at the start, and each change is
/// written in the background. Nothing here throws or blocks play: trouble becomes a notice.
class Store {
 public:
  /// `wake` is called on the background thread when there is a notice.
  Store(std::optional<std::filesystem::path> folder, std::function<void()> wake);

  [[nodiscard]] const Settings& settings() const { return settings_; }
  void save(const Settings& settings);

  /// The game that Continue returns to.
  [[nodiscard]] const Session* unfinished_game() const {
    return game_ && game_->unfinished() ? &*game_ : nullptr;
  }
  /// Call after each change. It enters a result in the statistics, and saves the game unless that
  /// would replace another, unfinished one before a person has moved in this one.
  void keep(Session& session);

  [[nodiscard]] Statistics statistics() const;
  void reset_statistics();

  /// Something to tell the player, once.
  std::optional<Phrase> take_notice();

 private:
  /// What is still to be written.
  struct Changes {
    std::optional<Settings> settings;
    std::optional<Session> game;
    bool reset = false;
    std::vector<Session> results;

    /// Takes on what an earlier write failed to do.
    void follow(Changes earlier);
  };

  template <class Value>
  std::optional<Value> load();
  void change(const std::function<void()>& edit);
  void write_until_stopped(const std::stop_token& stop);
  void write(Changes& changes);
  template <class Value, class... More>
  void replace(const Value& value, const More&... more);
  void write_game(Changes& changes);
  void write_settings(Changes& changes);
  void write_statistics(Changes& changes);
  void attempt(const std::function<void()>& work);
  void fail(const Phrase& cause);
  void notify(const Phrase& notice);

  std::optional<std::filesystem::path> folder_;
  std::function<void()> wake_;
  Settings settings_;
  std::optional<Session> game_;
  std::atomic<bool> has_failed_ = false;
  // What this window last read or wrote, for the writer to tell its own changes from another window's.
  Settings written_settings_;
  std::optional<std::int64_t> written_game_;  ///< When it began.

  mutable std::mutex mutex_;  // guards the members below
  std::condition_variable_any changed_;
  Statistics statistics_;
  Changes pending_;
  bool dirty_ = false;
  std::optional<Phrase> notice_;
  std::jthread writer_;  // last, so that it finishes before what it uses is destroyed
};

}  // namespace tictactoe
