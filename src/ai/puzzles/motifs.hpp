#pragma once

#include "ai/puzzles/examiner.hpp"

namespace tictactoe {

// Each takes a puzzle that lacks only its motif and its difficulty.

Motif winning_motif(const Puzzle& puzzle);
Motif saving_motif(const Puzzle& puzzle, const std::vector<Loss>& losses);

}  // namespace tictactoe
