#include "tictactoe/ai/coach.hpp"

#include <stdexcept>

#include "ai/variants/kit.hpp"

namespace tictactoe {
namespace {

Explanation attack(const Play& play) {
  return kit_for(play.rules())
      .attack(play)
      .value_or(Explanation{.reason = Reason::forced_win, .count = moves_to_win(play.value)});
}

Explanation hint(const Play& play, const Analysis& analysis) {
  const Outcome outcome = play.value.outcome;
  if (play.wins_at_once()) return {.reason = Reason::win, .lines = play.after.final_lines()};
  if (analysis.values.size() == 1 && play.after.status() == Status::draw)
    return {.reason = Reason::only_move};
  if (const Finding finding = kit_for(play.rules()).hint(play, analysis)) return *finding;
  if (outcome == Outcome::win) return attack(play);
  if (outcome == Outcome::loss) return {.reason = Reason::lost};
  if (outcome == Outcome::unknown) return {.reason = Reason::looks_best};
  return {.reason = all_else_loses(play, analysis) ? Reason::only_draw : Reason::holds_draw};
}

/// The mistake of allowing an attack, where it has a name of its own.
std::optional<Reason> allowing(Reason attack) {
  switch (attack) {
    case Reason::fork: return Reason::allows_fork;
    case Reason::sets_up_fork: return Reason::allows_fork_setup;
    case Reason::forcing_win: return Reason::allows_forcing_win;
    case Reason::winning_three: return Reason::allows_winning_three;
    case Reason::winning_four: return Reason::allows_winning_four;
    case Reason::open_four: return Reason::ignores_open_three;
    case Reason::four_three: return Reason::allows_four_three;
    case Reason::double_three: return Reason::allows_double_three;
    case Reason::squeeze: return Reason::allows_squeeze;
    case Reason::outlasts: return Reason::runs_out;
    case Reason::vanishing_trap: return Reason::allows_trap;
    default: return std::nullopt;
  }
}

Explanation allowed_attack(const Play& reply) {
  Explanation why = attack(reply);
  if (const auto reason = allowing(why.reason)) {
    why.reason = *reason;
  } else {
    why = {.reason = Reason::allows_forced_win, .count = moves_to_win(reply.value)};
  }
  why.reply = reply.move;
  return why;
}

Explanation missed_attack(const Play& better) {
  if (better.wins_at_once()) return {.reason = Reason::missed_win, .lines = better.after.final_lines()};
  Explanation why = attack(better);
  switch (why.reason) {
    case Reason::fork:
    case Reason::open_four: why.reason = Reason::missed_fork; return why;
    case Reason::squeeze:
    case Reason::outlasts: return {.reason = Reason::missed_squeeze};
    default: return {.reason = Reason::missed_forced_win, .count = moves_to_win(better.value)};
  }
}

Explanation fault(const Mistake& mistake) {
  const Play& played = mistake.played;
  const Play better(played.before, mistake.better);
  if (better.wins_at_once()) return missed_attack(better);
  if (const Finding finding = kit_for(played.rules()).mistake(mistake)) return *finding;
  if (mistake.refutation) return allowed_attack(Play(played.after, *mistake.refutation));
  if (better.value.outcome == Outcome::win) return missed_attack(better);
  return {.reason = Reason::loses_by_force};
}

Explanation about(const Play& play, Explanation why) {
  why.move = play.move;
  return why;
}

}  // namespace

Explanation explain_best(const Position& position, const Analysis& analysis) {
  if (!analysis.best) throw std::invalid_argument("a finished game has no best move");
  const Play play(position, {*analysis.best, analysis.value_of(*analysis.best)});
  return about(play, hint(play, analysis));
}

Explanation explain_mistake(const Mistake& mistake) { return about(mistake.played, fault(mistake)); }

Explanation explain_passed_win(Cell move, const Play& win) {
  Explanation why = missed_attack(win);
  if (why.reason != Reason::missed_win && why.reason != Reason::missed_fork) {
    why = {.reason = Reason::passed_win, .count = moves_to_win(win.value)};
  }
  why.move = move;
  return why;
}

}  // namespace tictactoe
