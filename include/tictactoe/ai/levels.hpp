#pragma once

#include "tictactoe/ai/engine.hpp"
#include "tictactoe/core/random.hpp"

namespace tictactoe {

enum class Level : std::uint8_t { beginner, easy, medium, hard, master };

constexpr auto names_of(Level /*tag*/) {
  return std::to_array<std::string_view>({"beginner", "easy", "medium", "hard", "master"});
}

/// The move that a level plays in an unfinished game.
Cell choose_move(Engine& engine, const Position& position, Level level, const Limits& limits, Random& random);

}  // namespace tictactoe
