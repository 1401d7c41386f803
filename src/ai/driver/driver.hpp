#pragma once

#include "ai/variants/kit.hpp"

namespace tictactoe {

/// Drives the searches of one game: its exact Solver first, and then its Searcher, which also estimates.
class Driver {
 public:
  /// `memory` bounds all their tables together, and `nodes` counts their work.
  Driver(const Rules& rules, std::size_t memory, std::uint64_t& nodes);

  [[nodiscard]] const Rules& rules() const { return rules_; }
  [[nodiscard]] Budget budget(const Limits& limits) const { return {limits, nodes_}; }

  /// The position's value, if the solver or the searcher can prove it.
  Proof prove(const Position& position, Budget budget);
  /// Finds again a win that follows from an earlier proof, even if the budget is spent.
  Proof win_within(const Position& position, int plies, const Budget& budget);
  /// The searcher's choice.
  Progress search(const Position& position, Budget budget, const Task& task);
  /// A forced move, or else the solver's, or else the searcher's.
  MoveValue best_move(const Position& position, const Budget& budget, const Task& task);
  /// Shortens a proven win or loss, as far as its exact length.
  Proof shorten(const Position& position, const Proof& proof, Budget budget);

 private:
  /// Made on first use, which on a small board may never come.
  Searcher& searcher();

  Rules rules_;
  Kit kit_;
  std::uint64_t& nodes_;
  std::size_t searcher_memory_;
  std::unique_ptr<Solver> solver_;
  std::unique_ptr<Searcher> searcher_;
};

}  // namespace tictactoe
