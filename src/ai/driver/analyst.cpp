#include "ai/driver/analyst.hpp"

namespace tictactoe {
namespace {

constexpr std::uint64_t glance_nodes = 1000;

}  // namespace

void Analyst::glance(const Budget& budget) { prove_each(budget, glance_nodes); }

void Analyst::solve(const Budget& budget) {
  if (candidates_.unknown_count() > 0 && !proof_.known()) settle(driver_.prove(position_, budget));
}

void Analyst::find_best(const Budget& budget) {
  solve(budget.part(0.8));
  if (value().known()) return;
  for (Candidate& each : candidates_) each.preference = 0;
  for (bool refuted = true; refuted && !value().known();) {
    Candidate& chosen = choose(budget.part(0.7), report_);
    if (chosen.unknown()) prove(chosen, budget.part(0.3));
    refuted = chosen.value.outcome == Outcome::loss;
  }
}

void Analyst::reconsider(Estimate of_best, const Budget& budget) {
  Candidate& favourite = candidates_[best().move];
  if (std::ranges::any_of(candidates_, &Candidate::unseen)) choose(budget, {});
  favourite.estimate = of_best;
}

void Analyst::verify_best(const Budget& budget) {
  constexpr double poor_chances = 0.3;
  const auto loses = [](const Candidate& each) { return each.value.outcome == Outcome::loss; };
  Budget half = budget.part(0.5);
  while (best().unknown()) {
    Candidate& favourite = candidates_[best().move];
    prove(favourite, budget);
    if (!loses(favourite)) {
      // Where a poor move's proof ran out of time, and other moves are proven to lose, it mostly loses too.
      double& chances = favourite.estimate.chances;
      const bool unfinished = half.poll() && std::ranges::any_of(candidates_, loses);
      if (unfinished && chances < poor_chances) chances = std::max(chances / 3, least_chances);
      return;
    }
    trust_ /= 2;
    rank_best(1, budget.part(0.05));
  }
}

void Analyst::shorten(const Budget& budget) {
  if (proof_.known()) settle(driver_.shorten(position_, proof_, budget));
}

void Analyst::prove_all(const Budget& budget) {
  prove_outcomes(budget.part(0.8));
  prove_lengths(budget);
  prove_outcomes(budget);
}

void Analyst::rank_best(std::size_t count, const Budget& budget) {
  // Of equally slow losses, the search knows which one puts up a fight.
  if (best().value.outcome == Outcome::loss && best().preference == 0) {
    candidates_.prefer(progress_of(driver_.best_move(position_, budget.part(1, glance_nodes), {})));
  }
  while (std::ranges::any_of(candidates_.best(count), &Candidate::unseen)) choose(budget.part(0.5), {});
}

Value Analyst::value() const {
  if (proof_.best.value.outcome == Outcome::draw) return proof_.best.value;
  const Value most = best().value;
  return most.outcome == Outcome::win || candidates_.unknown_count() == 0 ? most : Value{};
}

Analysis Analyst::analysis(std::size_t choices) {
  Analysis analysis{{}, best().move, std::ranges::all_of(candidates_, &Candidate::exact)};
  for (Cell move : position_.legal_moves()) analysis.values.push_back({move, value_of(move)});
  analysis.chances = best().choice().chances;
  for (const Candidate* each : candidates_.best(choices)) {
    for (Cell move : candidates_.moves_of(*each)) {
      if (analysis.choices.size() < choices)
        analysis.choices.push_back({move, each->value, each->choice().chances});
    }
  }
  return analysis;
}

void Analyst::settle(const Proof& proof) {
  if (!proof.known()) return;
  proof_ = proof;
  candidates_[proof.best.move].learn(proof.best.value, proof.exact);
  if (proof.best.value.outcome == Outcome::win) return;
  for (Candidate& each : candidates_) {
    each.preference = 0;
    if (proof.best.value.outcome == Outcome::loss) each.learn(proof.best.value, false);
  }
  if (proof.best.value.outcome == Outcome::loss) candidates_.prefer(progress_of(proof.best));
}

/// The searcher's choice among the moves that are neither proven nor chosen yet.
Candidate& Analyst::choose(const Budget& budget, const Report& report) {
  Task task{report, true};
  for (const Candidate& each : candidates_) {
    if (!each.unseen()) std::ranges::copy(candidates_.moves_of(each), std::back_inserter(task.excluded));
  }
  Progress choice = driver_.search(position_, budget, task);
  choice.estimate.chances = std::max(choice.estimate.chances * trust_, least_chances);
  // No move does better than the position.
  if (value().outcome == Outcome::draw) choice.estimate.chances = std::min(choice.estimate.chances, 0.49);
  return candidates_.prefer(choice);
}

void Analyst::prove(Candidate& each, const Budget& budget) {
  position_.play(each.move);
  const Proof reply = driver_.prove(position_, budget);
  position_.undo();
  each.learn(before(reply.best.value), reply.exact);
}

void Analyst::prove_each(Budget budget, std::uint64_t nodes) {
  auto waiting = static_cast<double>(candidates_.unknown_count());
  for (Candidate& each : candidates_) {
    if (!each.unknown()) continue;
    if (budget.poll()) return;
    // Most proofs leave most of their share, so each may take a few times its due.
    prove(each, budget.part(std::min(1.0, 4 / waiting--), nodes));
  }
}

/// Goes round the unknown moves with ever more nodes, for as long as the searches can use them.
void Analyst::prove_outcomes(Budget budget) {
  std::uint64_t last_cost = 0;
  for (std::uint64_t nodes = 8 * glance_nodes; candidates_.unknown_count() > 0 && !budget.poll();
       nodes *= 8) {
    const std::uint64_t start = budget.nodes();
    const int unknown_before = candidates_.unknown_count();
    prove_each(budget, nodes);
    const std::uint64_t cost = budget.nodes() - start;
    if (cost <= last_cost && candidates_.unknown_count() == unknown_before) return;
    last_cost = cost;
    nodes = std::min(nodes, Limits::most_nodes);
  }
}

/// The best moves first.
void Analyst::prove_lengths(Budget budget) {
  std::vector<Candidate*> inexact;
  for (Candidate& each : candidates_) {
    if (!each.unknown() && !each.exact) inexact.push_back(&each);
  }
  std::ranges::stable_sort(inexact, {}, [](const Candidate* each) { return -rank(each->value); });
  for (Candidate* each : inexact) {
    if (budget.poll()) return;
    position_.play(each->move);
    const Proof reply = driver_.shorten(position_, {{{}, after(each->value)}}, budget);
    position_.undo();
    each->learn(before(reply.best.value), reply.exact);
  }
}

}  // namespace tictactoe
