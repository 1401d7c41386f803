#include "ai/solver/solver.hpp"

namespace tictactoe {
namespace {

constexpr double hopeless_share = 0.1;
constexpr std::uint64_t first_slice = 2000;

}  // namespace

/// What has been learned so far about the loaded position.
class Solver::Inquiry {
 public:
  Inquiry(Solver& solver, int longest, bool misere) : solver_(solver), longest_(longest), misere_(misere) {}

  /// Looks for ever longer wins, by either side, so that the first one found is the fastest.
  void deepen(Budget budget) {
    while (!proof_.known() && horizon_ <= longest_) {
      const bool attacker_moves = (horizon_ % 2 == 1) != misere_;
      if (!ask({attacker_moves, horizon_}, budget)) return;
      proof_.exact = proof_.known();
      ++horizon_;
    }
  }

  /// Looks for wins of any length, which is the quick way to a draw.
  void exhaust(Budget budget) {
    for (bool attacker_moves : {false, true}) {
      if (proof_.known() || !ask({attacker_moves, longest_}, budget)) return;
    }
  }

  /// Tries to show of each side that it can be kept from ever making a line.
  void blockade(Budget budget) {
    for (bool attacker_moves : {false, true}) {
      if (proof_.known() || never_wins(attacker_moves)) continue;
      if (const auto answer = solver_.blockade(attacker_moves, budget))
        learn({attacker_moves, longest_}, *answer);
    }
  }

  [[nodiscard]] const Proof& proof() const { return proof_; }

 private:
  bool& never_wins(bool mover) { return mover ? no_win_ : no_loss_; }

  /// False if the budget ran out.
  bool ask(Query query, Budget& budget) {
    if (never_wins(query.attacker_moves)) return true;
    const auto answer = solver_.ask(query, budget);
    if (answer) learn(query, *answer);
    return answer.has_value();
  }

  void learn(Query query, Answer answer) {
    if (answer.plies == no_win) {
      never_wins(query.attacker_moves) = query.plies == longest_;
      if (!query.attacker_moves) defence_ = answer.move;
      if (no_win_ && no_loss_) proof_ = Proof{{defence_.value_or(answer.move), {Outcome::draw}}, true};
    } else {
      const Cell move = query.attacker_moves ? answer.move : defence_.value_or(answer.move);
      proof_.best = {move, {query.attacker_moves ? Outcome::win : Outcome::loss, answer.plies}};
    }
  }

  Solver& solver_;
  int longest_;
  bool misere_;
  int horizon_ = 1;  ///< Nobody wins in fewer plies.
  bool no_win_ = false;
  bool no_loss_ = false;
  std::optional<Cell> defence_;  ///< The move known to hold out longest.
  Proof proof_;
};

Proof Solver::prove(const Position& position, const Budget& budget) {
  const auto survey = load(position);
  if (!survey) return {};
  Inquiry inquiry(*this, survey->longest, position.rules().facts().line_loses);
  // Either way can be far quicker than the other, so they take turns. The table keeps their progress.
  const auto take_turns = [&](const Budget& allowed, std::uint64_t slice) {
    inquiry.deepen(allowed.part(1, slice));
    inquiry.exhaust(allowed.part(1, 2 * slice));
  };
  const double share = survey->promising ? 1 : hopeless_share;
  take_turns(budget.part(share), first_slice);
  inquiry.blockade(budget);
  Budget allowed = budget.part(share);
  for (std::uint64_t slice = 2 * first_slice; !inquiry.proof().known() && !allowed.poll(); slice *= 2)
    take_turns(allowed, slice);
  return inquiry.proof();
}

Proof Solver::win_within(const Position& position, int plies, Budget& budget) {
  const auto answer = load(position) ? ask({true, plies}, budget) : std::nullopt;
  return answer && answer->plies != no_win ? Proof{{answer->move, {Outcome::win, answer->plies}}} : Proof{};
}

Proof Solver::shorten(const Position& position, Proof proof, Budget& budget) {
  if (proof.exact || !load(position)) return proof;
  auto& [move, value] = proof.best;
  const bool winning = value.outcome == Outcome::win;
  while (value.plies > 2) {
    const auto answer = ask({winning, value.plies - 2}, budget);
    if (!answer) return proof;
    const bool shorter = answer->plies != no_win;
    if (shorter == winning) move = answer->move;
    if (!shorter) break;
    value.plies = answer->plies;
  }
  proof.exact = true;
  return proof;
}

}  // namespace tictactoe
