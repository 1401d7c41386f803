#pragma once

#include "support/brute_force.hpp"
#include "tictactoe/ai/engine.hpp"

namespace tictactoe {

/// What a perfect engine would answer.
inline Analysis exact_analysis(BruteForce& solver, const Position& position) {
  Analysis analysis;
  for (Cell move : position.legal_moves()) analysis.values.push_back({move, solver.value_of(position, move)});
  const auto best =
      std::ranges::max_element(analysis.values, {}, [](auto& each) { return rank(each.value); });
  if (best != analysis.values.end()) analysis.best = best->move;
  analysis.solved = true;
  return analysis;
}

}  // namespace tictactoe
