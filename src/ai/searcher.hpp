#pragma once

#include <memory>

#include "ai/budget.hpp"
#include "ai/odds.hpp"
#include "tictactoe/ai/engine.hpp"

namespace tictactoe {

/// What is proven about a position, for the side to move.
struct Proof {
  MoveValue best;      ///< A move that achieves the value. It means nothing while the value is unknown.
  bool exact = false;  ///< No win is faster and no loss slower.

  [[nodiscard]] bool known() const { return best.value.known(); }
};

/// A move in a search's own numbering, and how good it looks. Even a winning score is no proof.
struct ScoredMove {
  int move = -1;
  int score = 0;
};

/// Moves a score that is an estimate, and keeps it one. Estimates lie between `-sure` and `sure`.
constexpr int shifted(int score, int by, int sure) {
  return score <= -sure || score >= sure ? score : std::clamp(score + by, 1 - sure, sure - 1);
}

/// A proof, as the last word of a search.
inline Progress progress_of(MoveValue proven) {
  return {proven.value.plies, proven.move, proven.value, estimate_at(rank(proven.value)), {proven.move}};
}

/// What is asked of a search for the best move.
struct Task {
  Report report = {};               ///< Unless it is empty, it hears of each depth that is finished.
  bool needs_estimate = false;      ///< Even an obvious move is searched.
  std::vector<Cell> excluded = {};  ///< With `needs_estimate`: moves to leave out, never all.
  /// Unless it is empty: what to add to each first move's estimate, as a logarithm of odds, by its cell's
  /// index. It varies the choice among near-equal moves, and counts for nothing against a win or a loss.
  std::vector<double> leanings = {};
  /// What the mover would give, as a logarithm of odds, for a game that cannot end in a draw. It pays against
  /// a weaker opponent, and biases the estimates. Only a search that can foresee draws heeds it.
  double contempt = 0;

  /// In a search's own scores, where `unit` stands for 1.
  [[nodiscard]] int leaning(int index, double unit) const {
    return leanings.empty() ? 0 : static_cast<int>(leanings[index] * unit);
  }
  [[nodiscard]] Task unreported() const { return {{}, needs_estimate, excluded, leanings, contempt}; }
  [[nodiscard]] bool allows(Cell move) const { return std::ranges::find(excluded, move) == excluded.end(); }
};

/// One way to search one kind of game. The positions are unfinished, and under the rules it was made for.
class Searcher {
 public:
  virtual ~Searcher() = default;

  /// Proves the position's value if it can. It may give up before the budget does.
  virtual Proof prove(const Position& /*position*/, Budget& /*budget*/) { return {}; }
  /// Finds again a win that follows from one of its proofs. It is needed where prove() may find a longer one.
  virtual Proof win_within(const Position& /*position*/, int /*plies*/, Budget& /*budget*/) { return {}; }
  /// The move that looks strongest, with its value where proven. Even a spent budget gets a legal move.
  virtual Progress choose(const Position& position, Budget& budget, const Task& task) = 0;
};

}  // namespace tictactoe
