#pragma once

#include "tictactoe/app/coach_words.hpp"
#include "tictactoe/app/words.hpp"

namespace tictactoe {

/// Fills in {side} and {other}, and their possessives {side_s} and {other_s}. A sentence must read well with
/// "you" as with "the computer", so its verbs are past or modal: "you can", "the computer can".
Phrase between(const Phrase& sentence, Mark side, Viewpoint view);

}  // namespace tictactoe
