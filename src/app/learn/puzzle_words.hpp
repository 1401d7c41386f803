#pragma once

#include "tictactoe/ai/puzzle.hpp"
#include "tictactoe/app/coach_words.hpp"

namespace tictactoe {

/// "Win in 2"
Phrase aim_words(Aim aim);
/// Whose move it is, and what it is to do.
Phrase task_words(const Puzzle& puzzle, bool begun, Viewpoint view);
Phrase solved_words(const Puzzle& puzzle, Viewpoint view);
/// Why the last move fails, without giving a solution away.
Phrase refutation_words(const Position& after, Aim aim, const Judgement& judgement, Viewpoint view);

}  // namespace tictactoe
