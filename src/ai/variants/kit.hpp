#pragma once

#include "ai/coach/findings.hpp"
#include "ai/solver/solver.hpp"

namespace tictactoe {

/// All that the AI does differently in one variant. Most start from classic_kit() and replace a few parts.
struct Kit {
  /// Null where the searcher is exact by itself.
  std::unique_ptr<Solver> (*make_solver)(std::size_t memory) = nullptr;
  std::unique_ptr<Searcher> (*make_searcher)(const Rules& rules, std::size_t memory) = nullptr;
  double solver_share = 0.5;  ///< Of a move's budget, before an estimate must do.
  /// About how many nodes take as long as one of the solver's. It sizes a review that counts nodes.
  double (*pace)(const Rules& rules) = nullptr;

  // The levels' habits.
  /// The moves that, at a glance, lose at once or to the next move.
  std::vector<Cell> (*careless_moves)(const Position& position) = nullptr;
  /// How much a move catches the eye, given what it does for the `lines` of both sides.
  double (*weigh)(const Position& position, Cell move, double lines, double caution) = nullptr;
  bool plays_near_marks = true;
  bool hard_heeds_estimates = false;  ///< For a game that is decided long before its end is in sight.

  // The coach's reasons. Each finds nothing where one that all games share will do.
  /// How a move that is proven to win, but not at once, goes about it.
  Finding (*attack)(const Play& play) = nullptr;
  /// Any other reason for the best move. It is asked first.
  Finding (*hint)(const Play& play, const Analysis& analysis) = nullptr;
  /// What was wrong, where that is more than allowing an attack.
  Finding (*mistake)(const Mistake& mistake) = nullptr;
};

Kit classic_kit();
Kit exact_kit();
Kit misere_kit();
Kit vanishing_kit();
Kit ultimate_kit();

/// It has no default, so that the compiler asks for a new variant's kit.
inline Kit kit_for(const Rules& rules) {
  switch (rules.variant()) {
    case Variant::exact: return exact_kit();
    case Variant::misere: return misere_kit();
    case Variant::vanishing: return vanishing_kit();
    case Variant::ultimate: return ultimate_kit();
    case Variant::classic: break;
  }
  return classic_kit();
}

}  // namespace tictactoe
