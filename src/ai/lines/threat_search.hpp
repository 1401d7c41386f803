#pragma once

#include "ai/lines/evaluator.hpp"
#include "ai/lines/trail.hpp"
#include "ai/lines/zones.hpp"
#include "ai/searcher.hpp"

namespace tictactoe::lines {

/// Proves wins by a depth-first proof-number search. The network guesses what each proof would cost, and the
/// attacker follows the cheapest. The defender has every move that could matter, so what it finds is certain.
class ThreatSearch {
 public:
  ThreatSearch(Board& board, ProofTable& table)
      : board_(board), evaluator_(board, tuned_weights()), table_(table), zones_(board, table) {}

  /// The value of the board's position for its mover. Wins in up to three plies need no budget. It gives up
  /// once a proof looks too costly for the budget.
  Proof prove(Budget& budget);
  /// A win for the mover in no more than so many plies.
  Proof win_within(int plies, Budget& budget);
  /// Makes two searches that share a table keep clear of each other, when they run at the same time.
  void join(ThreatSearch& other) {
    others_.push_back(&other.trail_);
    other.others_.push_back(&trail_);
  }

 private:
  /// A search goes on until the win within `plies` is proven or looks to cost `cost`.
  struct Limit {
    int plies;
    float cost;
  };
  /// A move that is not proven yet.
  struct Branch {
    Spot move;
    float cost;
    float weight = 1;  ///< Of what lies beyond an attack.
    bool is_new = false;
  };
  using Step = Prospect (ThreatSearch::*)(Limit);

  [[nodiscard]] Proof proof_of(Outcome outcome, Win win) const;
  Win shorten(Step step, Win win, Budget budget);
  [[nodiscard]] Prospect recall(std::uint64_t key, int plies) const;
  Prospect remember(std::uint64_t key, int plies, Prospect prospect, std::uint64_t start);
  [[nodiscard]] bool is_taken(Spot move, int plies) const;
  [[nodiscard]] bool must_stop(int plies) const { return budget_->spent() || trail_.is_needless(plies); }
  Prospect visit(Step step, Limit limit);
  Prospect try_move(Spot move, Step next, Limit limit);

  Prospect attack(Limit limit);
  float list_attacks(Limit limit);
  Prospect try_attacks(Limit limit);

  Prospect defend(Limit limit);
  Prospect try_pass(Limit limit);
  void guess_defences(const Spots& replies, std::vector<Branch>& branches);
  Prospect try_defence(Branch branch, std::uint64_t sibling, Limit limit);
  Prospect try_defences(Limit limit);

  Board& board_;
  Evaluator evaluator_;
  ProofTable& table_;
  Zones zones_;
  Trail trail_;
  std::vector<Trail*> others_;
  Budget* budget_ = nullptr;
  bool hurried_ = false;  ///< The win must be a short one, so costs hold only for the plies that were left.
  std::array<std::vector<Branch>, longest_win + 1> branches_;  ///< By the plies that are left.
};

}  // namespace tictactoe::lines
