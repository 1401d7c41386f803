#pragma once

#include <memory>

#include "ai/solver/solver.hpp"

namespace tictactoe {

/// Solves classic, exact and misère positions, on any board, in which at most 64 empty cells still matter.
std::unique_ptr<Solver> make_goal_solver(std::size_t memory);

}  // namespace tictactoe
