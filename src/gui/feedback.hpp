#pragma once

#include <ostream>
#include <utility>

#include "gui/host.hpp"
#include "tictactoe/app/play/activity.hpp"
#include "tictactoe/app/preferences.hpp"

namespace tictactoe {

/// Tells of what happens in every way but by drawing: in sound, in the log and to a screen reader.
class Feedback {
 public:
  /// `log` is null unless events are to be logged.
  Feedback(Host& host, const Preferences& preferences, std::ostream* log)
      : host_(host), preferences_(preferences), log_(log) {}

  void report(const Event& event, const Session& session);
  void sound(Sound sound);
  /// One line of --verbose.
  void log(std::string_view event, std::string_view detail) const;

  /// What has happened since the last call, for someone who cannot see it.
  std::vector<Phrase> take_news() { return std::exchange(news_, {}); }

 private:
  void report_move(const Position& position);

  Host& host_;
  const Preferences& preferences_;
  std::ostream* log_;
  std::vector<Phrase> news_;
  bool just_moved_ = false;  ///< A result that comes by a move is sounded, and one that is opened is not.
};

}  // namespace tictactoe
