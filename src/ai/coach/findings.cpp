#include "ai/coach/findings.hpp"

namespace tictactoe {

Explanation naming(Reason reason, const Threats& threats, int count) {
  Explanation why{.reason = reason, .count = count};
  for (const Threat& threat : threats) {
    if (why.cells.size() == 2) break;
    why.cells.push_back(threat.cell);
    why.lines.push_back(threat.line);
  }
  return why;
}

Threats forcing_threats(const Play& play) {
  return threats(play.after, play.other).empty() ? threats(play.after, play.side) : Threats{};
}

bool all_else_loses(const Play& play, const Analysis& analysis) {
  return analysis.values.size() > 1 && std::ranges::all_of(analysis.values, [&](const MoveValue& each) {
           return each.move == play.move || each.value.outcome == Outcome::loss;
         });
}

Finding block_hint(const Play& play) {
  const Threats danger = threats(play.before, play.other);
  if (danger.size() > 1) return naming(Reason::two_threats, danger);
  if (danger.empty() || danger.front().cell != play.move) return std::nullopt;
  const Reason reason = play.value.outcome == Outcome::loss ? Reason::block_but_lost : Reason::block;
  return Explanation{.reason = reason, .lines = {danger.front().line}};
}

Finding threat_hint(const Play& play) {
  const Threats made = forcing_threats(play);
  if (made.size() != 1) return std::nullopt;
  switch (play.value.outcome) {
    case Outcome::win: return naming(Reason::forcing_win, made, moves_to_win(play.value));
    case Outcome::draw: return naming(Reason::safe_threat, made);
    case Outcome::unknown: return naming(Reason::threat, made);
    default: return std::nullopt;
  }
}

Finding missed_block(const Play& play) {
  for (const Threat& threat : threats(play.before, play.other)) {
    if (threat.cell != play.move && !play.after.over()) {
      return Explanation{.reason = Reason::missed_block, .reply = threat.cell, .lines = {threat.line}};
    }
  }
  return std::nullopt;
}

}  // namespace tictactoe
