#pragma once

#include <cstdint>

#include "tictactoe/app/settings.hpp"

namespace tictactoe {

struct Colour {
  std::uint32_t rgb = 0;
  std::uint8_t alpha = 255;

  [[nodiscard]] Colour faded(float strength) const {
    return {rgb, static_cast<std::uint8_t>(static_cast<float>(alpha) * strength)};
  }
  friend auto operator<=>(Colour, Colour) = default;
};

struct Theme {
  Colour background, card, edge;
  Colour ink, quiet, rule;  ///< Text, lesser text, and the thin lines of a large board.
  Colour x, o;
  Colour highlight, accent;  ///< The highlighter, and outlines that go with it.
  Colour loss;               ///< The highlighter for a line that loses.

  [[nodiscard]] Colour of(Mark mark) const { return mark == Mark::x ? x : o; }
};

inline const Theme& theme_named(ThemeName name) {
  // clang-format off
  static constexpr std::array<Theme, 3> themes{{
      {{0xF7F2E8}, {0xFFFDF8}, {0xE2DACA}, {0x2B2A33}, {0x6B665C}, {0xC4BBA8},
       {0xC63D22}, {0x1F6AAE}, {0xF8DD8B}, {0xA87C00}, {0xD9CDE6}},
      {{0x1C2328}, {0x263038}, {0x3A4750}, {0xECE9E0}, {0x9FAAB0}, {0x47555F},
       {0xFF8F6B}, {0x72C3F2}, {0x5A5224}, {0xD9C35A}, {0x524068}},
      {{0x000000}, {0x000000}, {0xD0D0D0}, {0xFFFFFF}, {0xE0E0E0}, {0x9A9A9A},
       {0xFFA182}, {0x6FD6FF}, {0x574B00}, {0xFFE600}, {0x5B2A86}},
  }};
  // clang-format on
  return themes.at(static_cast<std::size_t>(name));
}

}  // namespace tictactoe
