#pragma once

#include <map>
#include <set>
#include <string>

#include "tictactoe/ai/puzzle.hpp"

namespace tictactoe {

/// A mistake from the player's own games, which comes back as a puzzle until it is solved.
struct Slip {
  std::string record;  ///< Up to and with the mistake.
  int shown = 0;
  int due = 0;  ///< When Practice::tried has come this far.
  bool solved = false;

  friend bool operator==(const Slip&, const Slip&) = default;
};

/// How far the player has come with one game's puzzles.
struct Practice {
  static constexpr std::size_t most_seen = 10'000;
  static constexpr std::size_t most_slips = 50;

  int level = Puzzle::grade;  ///< The difficulty to aim for.
  int tried = 0;
  std::vector<Fingerprint> seen = {};  ///< Oldest first.
  std::vector<Slip> slips = {};
  std::int64_t searched = 0;  ///< Games last moved in up to this time have given their slips.

  /// Moves the level so that about three puzzles in four are solved.
  void rate(int difficulty, bool solved);
  void see(Fingerprint position);
  /// Adds one that is new.
  void add_slip(const std::string& record);
  /// Notes that a slip was shown. It is put off for longer than the last time.
  void put_off(const std::string& record);
  /// It comes back no more.
  void retire(const std::string& record);
  /// Takes in another window's, or an earlier state.
  void merge(const Practice& other);

  friend bool operator==(const Practice&, const Practice&) = default;
};

/// All that is kept of lessons and puzzles.
struct Training {
  std::set<std::string> lessons = {};          ///< The names of those that are done.
  std::map<std::string, Practice> games = {};  ///< By their rules, as a record writes them.

  Practice& of(const Rules& rules);
  void merge(const Training& other);

  friend bool operator==(const Training&, const Training&) = default;
};

}  // namespace tictactoe
