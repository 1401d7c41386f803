#pragma once

#include <vector>

#include "tictactoe/app/session.hpp"

namespace tictactoe {

// What the window and the terminal both say about a game.

Phrase phrase(Cell cell);
Phrase phrase(Mark mark);
/// "a, b and c"
Phrase listed(const std::vector<Phrase>& items);
/// One sentence after another.
Phrase operator+(const Phrase& first, const Phrase& second);

/// The games that have a name of their own, in the menu's order.
std::vector<Rules> named_games();
/// "Five in a row 15 × 15"
Phrase game_title(const Rules& rules);
/// The rules in one line.
Phrase short_rule(const Rules& rules);
Phrase full_rules(const Rules& rules);

/// "Computer, hard"
Phrase computer_name(Level level);
/// "You", "Player 2" or the computer's name.
Phrase player_name(const Session& session, Mark side);
/// Whose turn it is, or who won.
Phrase headline(const Session& session);
/// "X wins", "O wins" or "Draw"
Phrase result_words(Status status);
/// What the rules demand just now, or how they ended the game, where that is not plain to see.
std::optional<Phrase> situation(const Position& position);
Phrase refusal_words(const Position& position, Refusal refusal);

}  // namespace tictactoe
