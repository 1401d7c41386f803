#include "ai/variants/kit.hpp"
#include "ai/variants/misere/searcher.hpp"
#include "ai/variants/misere/solver.hpp"

// In misère a side's "threats" are the cells that it must keep clear of.

namespace tictactoe {
namespace {

Finding attack(const Play& play) {
  const Threats traps = threats(play.after, play.other);
  if (traps.size() < play.after.legal_moves().size()) {
    return Explanation{.reason = Reason::outlasts, .count = moves_to_win(play.value)};
  }
  Explanation why{.reason = Reason::squeeze};
  for (const Threat& trap : traps) why.lines.push_back(trap.line);
  return why;
}

Finding hint(const Play& play, const Analysis& analysis) {
  const Outcome outcome = play.value.outcome;
  const Threats traps = threats(play.before, play.side);
  const std::size_t safe_cells = analysis.values.size() - traps.size();
  if (safe_cells == 0) return Explanation{.reason = Reason::no_safe_cell, .lines = play.after.final_lines()};
  if (outcome == Outcome::win || outcome == Outcome::loss) return std::nullopt;
  if (safe_cells == 1 && !traps.empty()) return Explanation{.reason = Reason::only_safe_cell};
  if (outcome == Outcome::unknown) return Explanation{.reason = Reason::looks_safe};
  if (traps.empty() || all_else_loses(play, analysis)) return std::nullopt;
  return naming(Reason::avoids_line, traps);
}

Finding mistake(const Mistake& mistake) {
  const std::vector<Line> lines = mistake.played.after.final_lines();
  return lines.empty() ? Finding{} : Explanation{.reason = Reason::makes_line, .lines = lines};
}

}  // namespace

Kit misere_kit() {
  Kit kit = classic_kit();
  kit.make_solver = make_misere_solver;
  kit.make_searcher = make_misere_searcher;
  kit.solver_share = 0.9;  // The searcher gains little from time, and it is the solver that wins these games.
  kit.pace = [](const Rules& rules) { return rules.cell_count() <= 30 ? 2.5 : 1.2; };
  kit.careless_moves = [](const Position& position) { return cells_of(threats(position, position.turn())); };
  // A cell is the better the less it does for either side: the opponent's lines are left to them.
  kit.weigh = [](const Position&, Cell, double lines, double) { return 1 / lines; };
  kit.attack = attack;
  kit.hint = hint;
  kit.mistake = mistake;
  return kit;
}

}  // namespace tictactoe
