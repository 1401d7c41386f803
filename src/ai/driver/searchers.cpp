#include "ai/driver/searchers.hpp"

#include "ai/lines/line_searcher.hpp"
#include "ai/misere/misere_searcher.hpp"
#include "ai/solver/goal_solver.hpp"
#include "ai/ultimate/ultimate_searcher.hpp"
#include "ai/ultimate/ultimate_solver.hpp"
#include "ai/vanishing/vanishing_searcher.hpp"

namespace tictactoe {
namespace {

// These have no default, so that the compiler asks what a new variant needs.

std::unique_ptr<Solver> make_solver(const Rules& rules, std::size_t memory) {
  switch (rules.variant()) {
    case Variant::vanishing: return nullptr;
    case Variant::ultimate: return make_ultimate_solver(memory);
    case Variant::classic:
    case Variant::exact:
    case Variant::misere: break;
  }
  return make_goal_solver(memory);
}

std::unique_ptr<Searcher> make_searcher(const Rules& rules, std::size_t memory) {
  switch (rules.variant()) {
    case Variant::vanishing: return make_vanishing_searcher();
    case Variant::ultimate: return std::make_unique<ultimate::UltimateSearcher>(memory);
    case Variant::misere: return make_misere_searcher();
    case Variant::classic:
    case Variant::exact: break;
  }
  return make_line_searcher(rules, memory);
}

/// The part of a move's budget that the solver may use before an estimate must do. The misère searcher
/// gains little from time, and it is the solver that wins those games.
double solver_share(const Rules& rules) { return rules.variant() == Variant::misere ? 0.9 : 0.5; }

bool known(const Proof& proof) { return proof.best.value.outcome != Outcome::unknown; }

}  // namespace

Searchers::Searchers(const Rules& rules, std::size_t memory)
    : rules_(rules), searcher_memory_(memory / 4 * 3), solver_(make_solver(rules, memory / 4)) {}

Proof Searchers::prove(const Position& position, Budget& budget) {
  const Proof proof = solve(position, budget.part(0.9));
  return known(proof) ? proof : searcher().prove(position, budget);
}

MoveValue Searchers::choose(const Position& position, Budget& budget) {
  const Proof proof = solve(position, budget.part(solver_share(rules_)));
  return known(proof) ? shorten(position, proof, budget).best : searcher().choose(position, budget);
}

Proof Searchers::shorten(const Position& position, const Proof& proof, Budget& budget) {
  return solver_ ? solver_->shorten(position, proof, budget) : proof;
}

Proof Searchers::solve(const Position& position, Budget budget) {
  return solver_ ? solver_->prove(position, budget) : Proof{};
}

Searcher& Searchers::searcher() {
  if (!searcher_) searcher_ = make_searcher(rules_, searcher_memory_);
  return *searcher_;
}

}  // namespace tictactoe
