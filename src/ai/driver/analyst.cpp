#include "ai/driver/analyst.hpp"

#include <algorithm>
#include <tuple>

#include "ai/driver/forced_move.hpp"
#include "ai/geometry.hpp"

namespace tictactoe {
namespace {

/// The nodes that each move gets in the first round.
constexpr std::uint64_t glance = 1000;

/// A move, which also stands for its mirror images.
struct Candidate {
  Cell move;
  Value value;
  bool exact = false;

  [[nodiscard]] bool unknown() const { return value.outcome == Outcome::unknown; }

  /// Keeps the tighter of what was known and what is now proven.
  void learn(Value proven, bool proven_exact) {
    if (exact || !at_least_as_tight(proven, value)) return;
    value = proven;
    exact = proven_exact || proven.outcome == Outcome::draw;
  }
};

class Analyst {
 public:
  Analyst(Driver& driver, const Position& position)
      : driver_(driver), position_(position), symmetries_(position), moves_(position.legal_moves()) {
    for (Cell move : moves_) {
      if (symmetries_.representative(move) != move) continue;
      candidates_.push_back({move, {}});
      candidates_.back().learn(value_at_once(position_, move), true);
    }
  }

  Analysis run(Budget budget, const Report& listener) {
    prove_each(budget.part(0.4), glance);
    if (unknown_count() > 0) find_best(budget, listener);
    prove_outcomes(budget.part(0.8));
    prove_lengths(budget);
    prove_outcomes(budget);
    // Of equally slow losses, the search knows which one puts up a fight.
    if (!favourite_ && best().value.outcome == Outcome::loss) choose(budget.part(1, glance), {});
    return report();
  }

 private:
  /// Proves the best move's value, or else settles for the move that looks strongest.
  void find_best(Budget& budget, const Report& listener) {
    const Proof proof = driver_.prove(position_, budget.part(0.75));
    learn(proof);
    if (proof.known() || best().value.outcome == Outcome::win) return;
    Candidate& chosen = choose(budget.part(0.7), listener);
    if (chosen.unknown()) prove(chosen, budget.part(0.3));
  }

  Candidate& choose(const Budget& budget, const Report& listener) {
    const Progress choice = driver_.choose(position_, budget, listener);
    Candidate& chosen = candidate(choice.move);
    chosen.learn(choice.value, false);
    favourite_ = chosen.move;
    return chosen;
  }

  /// Takes in a proof about the position itself.
  void learn(const Proof& proof) {
    const auto [move, value] = proof.best;
    if (!proof.known()) return;
    candidate(move).learn(value, proof.exact);
    if (value.outcome != Outcome::loss) return;
    favourite_ = candidate(move).move;
    for (Candidate& each : candidates_) each.learn(value, false);
  }

  /// Goes round the unknown moves with ever more nodes, for as long as the searchers can use them.
  void prove_outcomes(Budget budget) {
    std::uint64_t last_cost = 0;
    for (std::uint64_t nodes = 8 * glance; unknown_count() > 0 && !budget.poll(); nodes *= 8) {
      const std::uint64_t start = budget.nodes();
      const auto unknown_before = unknown_count();
      prove_each(budget, nodes);
      const std::uint64_t cost = budget.nodes() - start;
      if (cost <= last_cost && unknown_count() == unknown_before) return;
      last_cost = cost;
      nodes = std::min(nodes, Limits::most_nodes);
    }
  }

  void prove_each(Budget budget, std::uint64_t nodes) {
    auto waiting = static_cast<double>(unknown_count());
    for (Candidate& each : candidates_) {
      if (!each.unknown()) continue;
      if (budget.poll()) return;
      // Most proofs leave most of their share, so each may take a few times its due.
      prove(each, budget.part(std::min(1.0, 4 / waiting--), nodes));
    }
  }

  void prove(Candidate& each, const Budget& budget) {
    position_.play(each.move);
    const Proof reply = driver_.prove(position_, budget);
    position_.undo();
    each.learn(before(reply.best.value), reply.exact);
  }

  /// The best moves first.
  void prove_lengths(Budget& budget) {
    std::vector<Candidate*> inexact;
    for (Candidate& each : candidates_) {
      if (!each.unknown() && !each.exact) inexact.push_back(&each);
    }
    std::ranges::stable_sort(inexact, {}, [](const Candidate* each) { return -rank(each->value); });
    for (Candidate* each : inexact) {
      if (budget.poll()) return;
      const Outcome reverse = each->value.outcome == Outcome::win ? Outcome::loss : Outcome::win;
      position_.play(each->move);
      const Proof reply = driver_.shorten(position_, {{{}, {reverse, each->value.plies - 1}}}, budget);
      position_.undo();
      each->learn(before(reply.best.value), reply.exact);
    }
  }

  [[nodiscard]] const Candidate& best() const {
    const int top =
        rank(std::ranges::max(candidates_, {}, [](auto& each) { return rank(each.value); }).value);
    const int lines_wanted = position_.rules().facts().line_loses ? -1 : 1;
    const Diagram diagram(position_);
    const Candidate* best = &candidates_.front();
    std::optional<std::tuple<bool, bool, int, int>> most;
    for (const Candidate& each : candidates_) {
      if (rank(each.value) != top) continue;
      const auto lines =
          diagram.open_lines(each.move, Mark::x).size() + diagram.open_lines(each.move, Mark::o).size();
      const std::tuple merit(each.move == favourite_, !each.unknown(), lines_wanted * static_cast<int>(lines),
                             -remoteness(position_.rules(), each.move));
      if (merit > most) std::tie(best, most) = std::pair(&each, merit);
    }
    return *best;
  }

  Analysis report() {
    Analysis analysis{{}, best().move, std::ranges::all_of(candidates_, &Candidate::exact)};
    for (Cell move : moves_) analysis.values.push_back({move, candidate(move).value});
    return analysis;
  }

  Candidate& candidate(Cell move) {
    return *std::ranges::find(candidates_, symmetries_.representative(move), &Candidate::move);
  }

  [[nodiscard]] std::ptrdiff_t unknown_count() const {
    return std::ranges::count_if(candidates_, &Candidate::unknown);
  }

  Driver& driver_;
  Position position_;
  Symmetries symmetries_;
  std::vector<Cell> moves_;
  std::vector<Candidate> candidates_;
  std::optional<Cell> favourite_;  ///< The search's choice among moves that proofs do not tell apart.
};

}  // namespace

Analysis analyze_moves(Driver& driver, const Position& position, const Budget& budget, const Report& report) {
  return position.over() ? Analysis{.values = {}, .best = {}, .solved = true}
                         : Analyst(driver, position).run(budget, report);
}

}  // namespace tictactoe
