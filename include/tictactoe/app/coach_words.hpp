#pragma once

#include "tictactoe/ai/review.hpp"
#include "tictactoe/core/phrase.hpp"

namespace tictactoe {

/// What the coach says, under a heading.
struct Remark {
  Phrase heading;
  Phrase text;
};

/// The reason as a sentence about a move by `side`.
Phrase explanation_words(const Explanation& explanation, Mark side, const Rules& rules);
Remark hint_remark(const Position& position, const Explanation& hint);

/// How much of a label a cell can hold: "Wins in 2", "W2" or "W".
enum class Room : std::uint8_t { words, letters, letter };

/// A win is counted in the mover's own moves.
Phrase value_words(Value value, Room room);
/// What the labels on the cells mean.
Remark outcomes_remark(const Analysis& analysis, Room room);

/// On the move with this index in the game that led to `end`.
Remark move_remark(const Position& end, const Review& review, int index);
/// On the whole game. `player` is the side that "you" means, if any.
Remark game_remark(const Position& end, const Review& review, std::optional<Mark> player);

}  // namespace tictactoe
