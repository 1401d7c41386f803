#pragma once

#include "ai/driver/candidates.hpp"
#include "ai/driver/driver.hpp"

namespace tictactoe {

/// Gathers proofs and estimates about the moves of one unfinished position, a step at a time.
class Analyst {
 public:
  /// The position is played on and restored. `report` hears of the search for the best move.
  Analyst(Driver& driver, Position& position, Report report = {})
      : driver_(driver), position_(position), report_(std::move(report)), candidates_(position) {}

  /// Takes in a proof about a move from elsewhere.
  void learn(MoveValue proven) { candidates_[proven.move].learn(proven.value, false); }
  /// A short look at each move that is unknown.
  void glance(const Budget& budget);
  /// Proves the position's value, if it can.
  void solve(const Budget& budget);
  /// The same, or else finds anew the move that looks strongest and cannot be refuted.
  void find_best(const Budget& budget);
  /// Takes the estimate of the best move from elsewhere, and looks for one that does better.
  void reconsider(Estimate of_best, const Budget& budget);
  /// Tries hard to refute the best move, and then each that takes its place.
  void verify_best(const Budget& budget);
  /// Shortens the position's value, if it has one.
  void shorten(const Budget& budget);
  /// Proves what it can about all the moves, the most useful first.
  void prove_all(const Budget& budget);
  /// Estimates those of the best few moves that are unproven.
  void rank_best(std::size_t count, const Budget& budget);

  /// What is proven about the position itself.
  [[nodiscard]] Value value() const;
  [[nodiscard]] Value value_of(Cell move) { return candidates_[move].value; }
  [[nodiscard]] const Candidate& best() const { return candidates_.best(); }
  /// Whether this is the best move or a mirror image of it.
  [[nodiscard]] bool is_best(Cell move) { return &candidates_[move] == &best(); }
  /// All but the line.
  Analysis analysis(std::size_t choices);

 private:
  void settle(const Proof& proof);
  Candidate& choose(const Budget& budget, const Report& report);
  void prove(Candidate& each, const Budget& budget);
  void prove_each(Budget budget, std::uint64_t nodes);
  void prove_outcomes(Budget budget);
  void prove_lengths(Budget budget);

  Driver& driver_;
  Position& position_;
  Report report_;
  Candidates candidates_;
  double trust_ = 1;  ///< In the search's estimates. It halves whenever verify_best() refutes its choice.
  Proof proof_;       ///< About the position itself.
};

}  // namespace tictactoe
