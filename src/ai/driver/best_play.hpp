#pragma once

#include "ai/driver/driver.hpp"

namespace tictactoe {

/// The best move in a position whose `value` follows from one of the driver's proofs. A win is found even if
/// the budget is spent. A draw may not be, and then the move's value is unknown.
MoveValue uphold(Driver& driver, const Position& position, Value value, const Budget& budget);

/// Best play from a proven move on. A win or loss runs to the end of the game within its length. A draw runs
/// as far as the budget allows, and for no more moves than the board has cells.
std::vector<Cell> best_play(Driver& driver, Position position, MoveValue first, const Budget& budget);

}  // namespace tictactoe
