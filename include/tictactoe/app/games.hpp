#pragma once

#include <span>

#include "tictactoe/core/position.hpp"

namespace tictactoe {

/// A game with a place of its own in the menu.
struct NamedGame {
  std::string_view name;
  Rules rules;
  /// Moves that show its rule, where a plain line does not.
  std::string_view sample = {};
};

/// In the menu's order.
std::span<const NamedGame> menu_games();
std::vector<Rules> named_games();
/// Nothing for a custom game.
const NamedGame* named_game(const Rules& rules);

/// A few moves that show what a game is about.
Position sample_position(const Rules& rules);

}  // namespace tictactoe
