#pragma once

#include <memory>

#include "ai/solver/solver.hpp"

namespace tictactoe {

/// The searches for one game, as one: an exact solver first, then a searcher that also estimates.
class Searchers final : public Searcher {
 public:
  /// `memory` bounds all their tables together.
  Searchers(const Rules& rules, std::size_t memory);

  [[nodiscard]] const Rules& rules() const { return rules_; }

  Proof prove(const Position& position, Budget& budget) override;
  MoveValue choose(const Position& position, Budget& budget) override;
  /// Shortens a proven win or loss, as far as its exact length.
  Proof shorten(const Position& position, const Proof& proof, Budget& budget);

 private:
  Proof solve(const Position& position, Budget budget);
  /// Made on first use, which on a small board may never come.
  Searcher& searcher();

  Rules rules_;
  std::size_t searcher_memory_;
  std::unique_ptr<Solver> solver_;  ///< Absent where the searcher is exact by itself.
  std::unique_ptr<Searcher> searcher_;
};

}  // namespace tictactoe
