#pragma once

#include <vector>

#include "tictactoe/app/coach_words.hpp"
#include "tictactoe/app/games.hpp"
#include "tictactoe/app/session.hpp"

namespace tictactoe {

// What the window and the terminal both say about a game.

Phrase phrase(Cell cell);
Phrase phrase(Mark mark);
/// "a, b and c"
Phrase listed(const std::vector<Phrase>& items);
/// One sentence after another.
Phrase operator+(const Phrase& first, const Phrase& second);

/// "Five in a row 15 × 15"
Phrase game_title(const Rules& rules);
/// The rules in one line.
Phrase short_rule(const Rules& rules);
Phrase full_rules(const Rules& rules, Viewpoint view = {});

/// "Computer, hard"
Phrase computer_name(Level level);
/// "You", "Player 2" or the computer's name.
Phrase player_name(const Session& session, Mark side, Viewpoint view = {});
/// "medium", "two players" or the like.
Phrase opponent_name(const Session& session);
/// "X" or "Black"
Phrase mark_name(Mark side, Viewpoint view);
/// Whose turn it is, or who won.
Phrase headline(const Session& session, Viewpoint view = {});
/// "X wins", "O wins" or "Draw"
Phrase result_words(Status status);
/// What the rules demand just now, or how they ended the game, where that is not plain to see.
std::optional<Phrase> situation(const Position& position, Viewpoint view = {});
Phrase refusal_words(const Position& position, Cell cell, Refusal refusal);

}  // namespace tictactoe
