#pragma once

#include "ai/driver/driver.hpp"

namespace tictactoe {

/// Values every move of a position, spending the budget on the most useful proofs first.
Analysis analyze_moves(Driver& driver, const Position& position, const Budget& budget,
                       const Report& report = {});

}  // namespace tictactoe
