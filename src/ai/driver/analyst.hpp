#pragma once

#include "ai/driver/searchers.hpp"

namespace tictactoe {

/// Values every move of an unfinished position, spending the budget on the most useful proofs first.
Analysis analyze_moves(Searchers& searchers, const Position& position, Budget& budget);

}  // namespace tictactoe
