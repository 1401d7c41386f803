#pragma once

#include <array>

#include "tictactoe/core/names.hpp"

namespace tictactoe {

enum class Sound : std::uint8_t { x, o, stone, refusal, tick, right, win, loss, draw };

constexpr auto names_of(Sound /*tag*/) {
  return std::to_array<std::string_view>(
      {"x", "o", "stone", "refusal", "tick", "right", "win", "loss", "draw"});
}

}  // namespace tictactoe
