#pragma once

#include "tictactoe/app/archive.hpp"

namespace tictactoe {

// The edits that saving a game makes. Another window may have played on in it, or in another.

/// Joins two states of one game. The one that a person moved in last leads, and no line of either is lost.
void merge_game(SavedGame& stored, const Session& own);
/// Adds the lines alone: the stored game's main line and cursor stay.
void merge_variations(SavedGame& stored, const Session& own);

[[nodiscard]] bool is_same_game(const SavedGame& stored, const Session& own);
/// Whether this is, or is to become, the game in hand: the one that a person moved in last.
[[nodiscard]] bool belongs_in_hand(const SavedGame& stored, const Session& own);

}  // namespace tictactoe
