#include <cmath>

#include "app/coach/wording.hpp"

namespace tictactoe {
namespace {

bool missed_a_win(const Judgement& judgement) {
  return judgement.better && judgement.better->value.outcome == Outcome::win;
}

/// The last move before `end` with which `player` passed up a win.
std::optional<int> last_missed_win(const Review& review, int end, std::optional<Mark> player) {
  for (int index = end - 1; index >= 0; --index) {
    if (review[index].side == player && missed_a_win(review[index])) return index;
  }
  return std::nullopt;
}

Phrase numbered(const char* key, int index) { return Phrase(key).with("number", index + 1); }

Phrase better_words(MoveValue better) {
  const Outcome outcome = better.value.outcome;
  const char* win = better.value.plies == 1 ? "review.would_win" : "review.would_lead_to_win";
  const char* key = outcome == Outcome::win ? win : "review.looks_better";
  return Phrase(outcome == Outcome::draw ? "review.would_draw" : key).with("move", phrase(better.move));
}

Phrase estimate_words(double chances_of_x, Viewpoint view) {
  const int percent = estimated_percent(std::max(chances_of_x, 1 - chances_of_x));
  if (percent <= 55) return "review.estimate.even";
  return between("review.estimate", chances_of_x > 0.5 ? Mark::x : Mark::o, view).with("percent", percent);
}

Phrase judgement_words(const Judgement& judgement, Mark side, const Rules& rules, Viewpoint view) {
  if (judgement.why && judgement.better) {
    return explanation_words(*judgement.why, side, rules, view) + better_words(*judgement.better);
  }
  const bool good = judgement.verdict == Verdict::good;
  switch (judgement.value.outcome) {
    case Outcome::win: return judgement.value.plies == 1 ? "review.wins" : "review.keeps_win";
    case Outcome::draw: return good ? "review.keeps_draw" : "review.draws";
    case Outcome::loss: return between(good ? "review.already_lost" : "review.looked_lost", side, view);
    default: return estimate_words(judgement.chances, view);
  }
}

/// For a game in which no move is flagged.
Remark flawless_remark(const Position& end, const Review& review, Viewpoint view) {
  const Mark won = winner(end.status());
  if (std::ranges::count(review, Verdict::unknown, &Judgement::verdict) == 0) {
    return {"review.flawless",
            won == Mark::none ? "review.flawless.text" : between("review.flawless.won", won, view),
            Tone::good};
  }
  const auto unproven = [](const Judgement& each) { return each.value.outcome == Outcome::unknown; };
  const auto first_sure =
      static_cast<int>(review.rend() - std::find_if(review.rbegin(), review.rend(), unproven));
  if (won == Mark::none || first_sure == std::ssize(review))
    return {"review.none_found", "review.none_found.text"};
  return {"review.none_found", between(numbered("review.sure_from", first_sure), won, view)};
}

/// Claims no more of the key move than is proven.
const char* key_heading(const Judgement& judgement, bool decided, Viewpoint view) {
  const bool yours = judgement.side == view.you;
  if (yours && missed_a_win(judgement)) return "review.missed_win";
  if (decided) return yours ? "review.you_decided" : "review.decided";
  if (missed_a_win(judgement)) return "review.missed_win";
  const bool had_a_draw = judgement.better && judgement.better->value.outcome == Outcome::draw;
  if (judgement.value.outcome == Outcome::loss && !had_a_draw) return "review.lost_after";
  return judgement.doubtful ? "review.seems_to_turn" : "review.slipped";
}

}  // namespace

int estimated_percent(double chances) {
  return 5 * std::clamp(static_cast<int>(std::lround(chances * 20)), 1, 19);
}

Remark move_remark(const Position& end, const Review& review, int index, Viewpoint view) {
  const Judgement& judgement = review[index];
  const Mark side = end.mover(index);
  const bool mistake = judgement.verdict == Verdict::mistake;
  const char* heading = mistake ? "review.mistake" : judgement.doubtful ? "review.doubtful" : "review.move";
  const bool good = judgement.verdict == Verdict::good && judgement.value.outcome != Outcome::loss &&
                    view.you.value_or(side) == side;
  return {between(numbered(heading, index), side, view).with("move", phrase(end.moves()[index])),
          judgement_words(judgement, side, end.rules(), view),
          mistake || judgement.doubtful ? Tone::mistake
          : good                        ? Tone::good
                                        : Tone::plain};
}

std::optional<int> key_move(const Review& review, Viewpoint view) {
  const auto turn = turning_point(review);
  if (turn && (!view.you || review[*turn].side == view.you)) return turn;
  if (const auto own = last_mistake(review, view.you)) return own;
  if (const auto decider = deciding_move(review)) return decider;
  const auto missed = last_missed_win(review, static_cast<int>(review.size()), view.you);
  if (missed) return missed;
  return turn ? turn : last_mistake(review);
}

Remark game_remark(const Position& end, const Review& review, Viewpoint view) {
  const auto key = key_move(review, view);
  if (!key) return flawless_remark(end, review, view);
  const Judgement& judgement = review[*key];
  const auto decider = end.over() ? deciding_move(review) : std::nullopt;
  Remark remark = move_remark(end, review, *key, view);
  remark.heading =
      between(numbered(key_heading(judgement, key == decider, view), *key), end.mover(*key), view);
  if (decider > key) {
    remark.text = remark.text + numbered("review.then_decided", decider.value());
  } else if (const auto missed = last_missed_win(review, *key, view.you);
             missed && !missed_a_win(judgement)) {
    remark.text = remark.text + numbered("review.also_missed", *missed);
  }
  return remark;
}

}  // namespace tictactoe
