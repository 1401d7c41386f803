#pragma once

#include "tictactoe/ai/review.hpp"
#include "tictactoe/core/phrase.hpp"

namespace tictactoe {

/// Whom the coach speaks to. With `you` the sides are "you" and "the computer"; otherwise they are X and O,
/// or with stones Black and White.
struct Viewpoint {
  std::optional<Mark> you = {};
  bool stones = false;
};

enum class Tone : std::uint8_t { plain, hint, good, mistake };

/// What the coach says, under a heading.
struct Remark {
  Phrase heading;
  Phrase text;
  Tone tone = Tone::plain;
};

/// "you", "the computer", "X" or "Black", as in the middle of a sentence; {Side} starts one.
Phrase side_name(Mark side, Viewpoint view);

/// The reason as a sentence about a move by `side`.
Phrase explanation_words(const Explanation& explanation, Mark side, const Rules& rules, Viewpoint view = {});
Remark hint_remark(const Position& position, const Explanation& hint, Viewpoint view = {});

/// How much of a label a cell can hold: "Wins in 2", "W2" or "W".
enum class Room : std::uint8_t { words, letters, letter };

/// A win is counted in the mover's own moves.
Phrase value_words(Value value, Room room);
/// What the labels on the cells mean.
Remark outcomes_remark(const Analysis& analysis, Room room);

/// Chances that are only an estimate, to the nearest five and never 0 or 100.
int estimated_percent(double chances);

/// On the move with this index in the game that led to `end`.
Remark move_remark(const Position& end, const Review& review, int index, Viewpoint view = {});
/// The index of the move that the review speaks of first.
std::optional<int> key_move(const Review& review, Viewpoint view);
/// On the whole game, for a player who looks back.
Remark game_remark(const Position& end, const Review& review, Viewpoint view);
/// For the result screen: a short heading and one sentence. `review` may still be all unknown, or empty.
Remark result_remark(const Position& end, const Review& review, Viewpoint view);

}  // namespace tictactoe
