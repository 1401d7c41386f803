#include "ai/coach/lessons.hpp"

// In misère a side's "threats" are the cells that it must keep clear of.

namespace tictactoe {

Finding misere_attack(const Play& play) {
  const Threats traps = threats(play.after, play.other);
  if (traps.size() < play.after.legal_moves().size()) {
    return Explanation{.reason = Reason::outlasts, .count = moves_to_win(play.value)};
  }
  Explanation why{.reason = Reason::squeeze};
  for (const Threat& trap : traps) why.lines.push_back(trap.line);
  return why;
}

Finding misere_hint(const Play& play, const Analysis& analysis) {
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

Finding misere_mistake(const Mistake& mistake) {
  const std::vector<Line> lines = mistake.played.after.final_lines();
  return lines.empty() ? Finding{} : Explanation{.reason = Reason::makes_line, .lines = lines};
}

}  // namespace tictactoe
