#pragma once

#include <optional>

#include "ai/solver/goals.hpp"

namespace tictactoe {

inline constexpr std::size_t most_paired_goals = 64;

/// Looks for disjoint pairs of cells such that each goal is missing both cells of some pair, and gives their
/// cells. It leaves out those in `spared` where it can. A pair seldom serves more than one goal, so it does
/// not look where cells are scarce; `slack` makes it bolder.
std::optional<CellSet> find_pairing(const Goals& goals, int slack = 2, CellSet spared = 0);

}  // namespace tictactoe
