#include "app/coach/wording.hpp"

namespace tictactoe {
namespace {

constexpr int furthest_back = 16;  ///< In plies. An earlier tactic is not what the player remembers.
constexpr int long_attack = 4;     ///< In the winner's moves.

/// The tactics that have a sentence "ending.NAME".
constexpr std::array tactics{Reason::fork,         Reason::open_four,      Reason::four_three,
                             Reason::double_three, Reason::vanishing_trap, Reason::squeeze};

/// Whether no move of the side to move could stop `side` from winning at once. `likely` is tried first.
bool is_unstoppable(Position position, Mark side, Cell likely) {
  const auto wins = [&](Cell move) {
    if (position.refusal(move)) return false;
    position.play(move);
    const bool won = winner(position.status()) == side;
    position.undo();
    return won;
  };
  return std::ranges::all_of(position.legal_moves(), [&](Cell reply) {
    position.play(reply);
    const bool lost = winner(position.status()) == side || wins(likely) ||
                      std::ranges::any_of(position.legal_moves(), wins);
    position.undo();
    return lost;
  });
}

/// The winner's moves that are proven to win, from the last but one back. That one needs no review.
std::vector<std::pair<int, Value>> winning_run(const Position& end, const Review& review) {
  const Mark won = winner(end.status());
  const int last_reply = end.move_count() - (end.turn() == won ? 1 : 2);
  std::vector<std::pair<int, Value>> run;
  if (last_reply < 1 || !is_unstoppable(end.rewound(last_reply), won, end.moves().back())) return run;
  run.emplace_back(last_reply - 1, Value{Outcome::win, end.move_count() - last_reply + 1});
  for (int index = last_reply - 3; index >= 0 && index < std::ssize(review); index -= 2) {
    if (review[index].value.outcome != Outcome::win) break;
    run.emplace_back(index, review[index].value);
  }
  return run;
}

Reason reason_for(const Position& before, MoveValue played) {
  Analysis analysis;
  for (Cell move : before.legal_moves())
    analysis.values.push_back({move, move == played.move ? played.value : Value()});
  analysis.best = played.move;
  return explain_best(before, analysis).reason;
}

/// The first tactic of the attack that won.
std::optional<Phrase> attack_words(const Position& end, const Review& review) {
  const auto run = winning_run(end, review);
  const Facts& facts = end.rules().facts();
  std::optional<Phrase> words;
  // Where a mark stays and blocks, only a second threat makes a line unstoppable.
  if (!run.empty() && !facts.line_loses && !facts.order_matters()) words = "ending.fork";
  for (const auto& [index, value] : run) {
    if (end.move_count() - index > furthest_back) break;
    const Reason reason = reason_for(end.rewound(index), {end.moves()[index], value});
    if (std::ranges::count(tactics, reason) > 0) words = Phrase("ending", name(reason));
  }
  if (words || std::ssize(run) < long_attack) return words;
  return Phrase("ending.long_attack").with("count", std::ssize(run) + (facts.line_loses ? 0 : 1));
}

/// For a win that came of no tactic. The loser hears why, and the winner only what went right.
Phrase plain_win_words(const Position& end, bool to_loser) {
  const Facts& facts = end.rules().facts();
  if (facts.small_boards) return "ending.boards";
  if (facts.line_loses) return to_loser ? "ending.made_line" : "ending.kept_clear";
  const Cell last = end.moves().back();
  const bool could_block = end.move_count() >= 2 && !end.rewound(end.move_count() - 2).refusal(last);
  return to_loser && could_block ? Phrase("ending.unblocked").with("move", phrase(last)) : "ending.line";
}

Phrase draw_words(const Position& end, const Review& review) {
  if (end.rules().facts().marks_vanish) return "ending.repetition";
  const bool flawless =
      !review.empty() && std::ranges::count(review, Verdict::good, &Judgement::verdict) == std::ssize(review);
  if (flawless) return "ending.flawless";
  return end.rules().facts().line_loses ? "ending.both_clear" : "ending.no_way";
}

}  // namespace

Remark result_remark(const Position& end, const Review& review, Viewpoint view) {
  if (!end.over()) return {"ending.heading.unfinished", between("ending.unfinished", end.turn(), view)};
  const Mark won = winner(end.status());
  if (won == Mark::none) return {"ending.heading.draw", draw_words(end, review)};
  const bool lost = view.you == opponent(won);
  const auto attack = attack_words(end, review);
  return {lost ? "ending.heading.loss" : "ending.heading.win",
          between(attack ? *attack : plain_win_words(end, lost), won, view), lost ? Tone::plain : Tone::good};
}

}  // namespace tictactoe
