#pragma once

#include "tictactoe/app/archive.hpp"
#include "tictactoe/app/learn/training.hpp"
#include "tictactoe/app/settings.hpp"
#include "tictactoe/app/statistics.hpp"

namespace tictactoe {

/// The settings, the statistics, the game in hand and every game played. A change shows at once and is
/// written in the background. Nothing here throws or blocks play: trouble becomes a notice. What it returns
/// by pointer or reference holds until the next call that is not const.
class Store {
 public:
  explicit Store(std::unique_ptr<Storage> storage);
  ~Store() { flush(); }

  [[nodiscard]] const Settings& settings() const { return settings_.value(); }
  /// Stores those that differ from settings().
  void save(const Settings& settings);

  /// The game in hand when it was last saved, finished or not.
  [[nodiscard]] const Session* last_game() const;
  /// The game that Continue returns to.
  [[nodiscard]] const Session* unfinished_game() const;
  /// Call after each change. It enters a result in the statistics, and keeps a game in which a person has
  /// moved. That becomes the last game, unless a person has since moved in another.
  void keep(Session& session);
  /// Keeps the lines tried in a game, and the game itself if it is a record that nobody has moved in.
  void keep_variations(const Session& session);

  /// Asks for kept games, counted from the newest, which is 0.
  void list_games(int first, int count);
  /// The page asked for last, once it is there.
  [[nodiscard]] const GamePage* games() const { return archive_.page(); }
  void remove_game(std::int64_t began);

  [[nodiscard]] const Statistics& statistics() const { return statistics_.value(); }
  void reset_statistics();

  [[nodiscard]] const Training& training() const { return training_.value(); }
  /// Merges it with what is stored.
  void keep(const Training& training);

  /// Takes in what other windows have stored.
  void refresh();
  /// Call whenever the storage wakes the loop, to take in its replies. Returns what to tell the player, once.
  std::optional<Phrase> take_notice();
  /// Waits for all that was asked, where a platform can, and tries again what could not be written.
  void flush();

 private:
  void archive_loaded_game();
  void send(bool retry);
  void settle();

  std::unique_ptr<Storage> storage_;
  Notices notices_;
  Document<Settings> settings_;
  Document<Statistics> statistics_;
  Document<SavedGame> game_;
  Document<Training> training_;
  Archive archive_;
  bool loaded_game_archived_ = true;
};

}  // namespace tictactoe
