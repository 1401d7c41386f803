#pragma once

#include "ai/solver/solver.hpp"

namespace tictactoe {

/// Solves a game that a line loses, on any board, once at most 64 empty cells still matter.
std::unique_ptr<Solver> make_misere_solver(std::size_t memory);

}  // namespace tictactoe
