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

/// Each colour has one meaning.
struct Theme {
  Colour background, card, edge;
  Colour ink, quiet, rule;  ///< Text, lesser text, and the thin lines of a large board.
  Colour x, o;              ///< A side: its marks, turn, threats and win.
  Colour hint;              ///< Never faded, which would turn it olive on a dark ground.
  Colour good;              ///< Right, or a win within reach.
  Colour mistake;
  Colour lit;  ///< The ground where play must go.

  /// What is written on the hint's colour.
  static constexpr Colour on_hint{0x2B2A33};

  [[nodiscard]] Colour of(Mark mark) const { return mark == Mark::x ? x : o; }
};

// clang-format off
inline constexpr std::array<Theme, 3> themes{{
    {{0xF7F2E8}, {0xFFFDF8}, {0xE2DACA}, {0x2B2A33}, {0x6B665C}, {0xC4BBA8},
     {0xC63D22}, {0x1F6AAE}, {0xF8DD8B}, {0x26734A}, {0x7445A8}, {0xFFFFFF}},
    {{0x1C2328}, {0x263038}, {0x3A4750}, {0xECE9E0}, {0x9FAAB0}, {0x55646F},
     {0xFF8F6B}, {0x72C3F2}, {0xF2D06B}, {0x7FD6A0}, {0xC9A6F5}, {0x3B4954}},
    {{0x000000}, {0x000000}, {0xD0D0D0}, {0xFFFFFF}, {0xE0E0E0}, {0x9A9A9A},
     {0xFFA182}, {0x6FD6FF}, {0xFFE600}, {0x7DFFA8}, {0xDDB8FF}, {0x383838}},
}};

/// The board that stones are played on, whatever is around it.
inline constexpr Theme wood{{0xE8CD96}, {0xF6E7C5}, {0xCDAE72}, {0x2B2A33}, {0x574A33}, {0x6E5C3C},
                            {0x212128}, {0xFFFFFF}, {0xFFF04D}, {0x17603A}, {0x64349A}, {0xF6E7C5}};
// clang-format on

inline const Theme& theme_named(ThemeName name) { return themes.at(static_cast<std::size_t>(name)); }

}  // namespace tictactoe
