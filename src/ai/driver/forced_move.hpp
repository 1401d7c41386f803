#pragma once

#include "tictactoe/ai/value.hpp"
#include "tictactoe/core/position.hpp"

namespace tictactoe {

/// The value of the last move if it ended the game; otherwise unknown.
Value value_of_ending(const Position& position);
/// The same of a legal move, which is played and taken back.
Value value_at_once(Position& position, Cell move);
/// The moves that win the game at once.
std::vector<Cell> winning_moves(Position position);
/// A move that wins at once, or the only one that is not lost by the next ply.
std::optional<Cell> forced_move(Position position);

}  // namespace tictactoe
