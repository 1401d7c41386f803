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

  friend bool operator==(const Settings&, const Settings&) = default;
};

}  // namespace tictactoe
