#pragma once

#include "ai/solver/solver.hpp"

namespace tictactoe {

/// Solves Ultimate endgames, and finds short forced wins at any stage.
std::unique_ptr<Solver> make_ultimate_solver(std::size_t memory);

}  // namespace tictactoe
