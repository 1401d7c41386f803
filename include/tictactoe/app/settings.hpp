#pragma once

#include <optional>
#include <string>

#include "tictactoe/app/seats.hpp"

namespace tictactoe {

enum class ThemeName : std::uint8_t { paper, slate, contrast };

constexpr auto names_of(ThemeName /*tag*/) {
  return std::to_array<std::string_view>({"paper", "slate", "contrast"});
}

/// What the window remembers of the player's choices.
struct Settings {
  static constexpr int full_volume = 100;

  std::optional<std::string> language;  ///< Absent to follow the locale.
  ThemeName theme = ThemeName::paper;
  int volume = 70;
  bool muted = false;
  bool reduced_motion = false;
  bool coordinates = true;
  bool move_numbers = false;
  Rules rules;
  Seats seats;
  int window_width = 960;
  int window_height = 640;
  std::optional<bool> stones = {};  ///< Five in a row is drawn with stones. Absent to follow the language.
  bool keep_side = false;           ///< Play again does not swap the sides.

  friend bool operator==(const Settings&, const Settings&) = default;
};

}  // namespace tictactoe
