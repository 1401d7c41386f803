#include "ai/driver/driver.hpp"

#include "ai/driver/forced_move.hpp"

namespace tictactoe {

Driver::Driver(const Rules& rules, std::size_t memory, std::uint64_t& nodes)
    : rules_(rules),
      kit_(kit_for(rules)),
      nodes_(nodes),
      searcher_memory_(memory / 4 * 3),
      solver_(kit_.make_solver != nullptr ? kit_.make_solver(memory / 4) : nullptr) {}

Proof Driver::prove(const Position& position, Budget budget) {
  const Proof proof = solver_ ? solver_->prove(position, budget.part(0.9)) : Proof{};
  return proof.known() ? proof : searcher().prove(position, budget);
}

Proof Driver::win_within(const Position& position, int plies, const Budget& budget) {
  // The tables nearly always hold it. Either search may have found it, so they take turns.
  constexpr std::uint64_t most_nodes = 16'000'000;
  Proof proof;
  for (std::uint64_t nodes = 250; nodes <= most_nodes && !proof.known(); nodes *= 4) {
    Budget for_solver = budget.overtime(nodes);
    if (solver_) proof = solver_->win_within(position, plies, for_solver);
    Budget for_searcher = budget.overtime(nodes);
    if (!proof.known()) proof = searcher().win_within(position, plies, for_searcher);
  }
  return proof;
}

Progress Driver::search(const Position& position, Budget budget, const Task& task) {
  return searcher().choose(position, budget, task);
}

MoveValue Driver::best_move(const Position& position, const Budget& budget, const Task& task) {
  constexpr std::uint64_t forced_move_nodes = 500;  // For the value of a move that is forced anyway.
  if (const auto forced = forced_move(position)) {
    const Position next = position.after(*forced);
    if (next.over()) return {*forced, value_of_ending(next)};
    return {*forced, before(prove(next, budget.part(1, forced_move_nodes)).best.value)};
  }
  const Proof proof = solver_ ? solver_->prove(position, budget.part(kit_.solver_share)) : Proof{};
  const Progress last =
      proof.known() ? progress_of(shorten(position, proof, budget).best) : search(position, budget, task);
  if (task.report) task.report(last);
  return {last.move, last.value};
}

Proof Driver::shorten(const Position& position, const Proof& proof, Budget budget) {
  return solver_ ? solver_->shorten(position, proof, budget) : proof;
}

Searcher& Driver::searcher() {
  if (!searcher_) searcher_ = kit_.make_searcher(rules_, searcher_memory_);
  return *searcher_;
}

}  // namespace tictactoe
