#pragma once

#include <map>
#include <string>

#include "tictactoe/app/session.hpp"

namespace tictactoe {

/// The player's results against one level of one game.
struct Tally {
  long long wins = 0;
  long long assisted_wins = 0;  ///< With a hint or undo. They neither extend a streak nor break it.
  long long draws = 0;
  long long losses = 0;
  long long streak = 0;
  long long best_streak = 0;
  long long losing_streak = 0;

  [[nodiscard]] long long games() const { return wins + assisted_wins + draws + losses; }
  friend bool operator==(const Tally&, const Tally&) = default;
};

/// Totals only, so its size does not grow with the number of games played.
struct Statistics {
  static constexpr std::size_t most_counted = 1000;

  /// By the game, as write_rules() names it.
  std::map<std::string, std::map<Level, Tally>> tallies;
  /// The game added last: when it began, and its moves.
  std::string last_game;
  /// When the games added lately began. Another window, or a crash, might otherwise let one in twice.
  std::vector<std::int64_t> counted;

  [[nodiscard]] Tally of(const Rules& rules, Level level) const;
  /// Adds a finished game between the player and the computer, unless it has been added.
  void add(const Session& finished);
  /// The level above the opponent's, when this game has just made three wins in a row or more.
  [[nodiscard]] std::optional<Level> next_level(const Session& session) const;
  /// The level below the opponent's, when this game has just made three losses in a row or more.
  [[nodiscard]] std::optional<Level> easier_level(const Session& session) const;

  friend bool operator==(const Statistics&, const Statistics&) = default;
};

}  // namespace tictactoe
