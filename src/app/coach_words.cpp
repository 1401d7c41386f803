#include "tictactoe/app/coach_words.hpp"

#include "tictactoe/app/words.hpp"

namespace tictactoe {
namespace {

bool missed_a_win(const Judgement& judgement) {
  return judgement.better && judgement.better->value.outcome == Outcome::win;
}

/// The last move before `end` with which `player` passed up a win.
std::optional<int> last_missed_win(const Review& review, int end, std::optional<Mark> player) {
  for (int index = end - 1; index >= 0; --index) {
    if (mover(index) == player && missed_a_win(review[index])) return index;
  }
  return std::nullopt;
}

Phrase numbered(const char* key, int index) { return Phrase(key).with("number", index + 1); }

Phrase better_words(MoveValue better) {
  const Outcome outcome = better.value.outcome;
  const char* win = better.value.plies == 1 ? "review.would_win" : "review.would_lead_to_win";
  const char* proven = outcome == Outcome::win ? win : "review.would_draw";
  return Phrase(outcome == Outcome::unknown ? "review.looks_better" : proven)
      .with("move", phrase(better.move));
}

Phrase judgement_words(const Judgement& judgement, Mark side, const Rules& rules) {
  if (judgement.why && judgement.better) {
    return explanation_words(*judgement.why, side, rules) + better_words(*judgement.better);
  }
  switch (judgement.value.outcome) {
    case Outcome::win: return judgement.value.plies == 1 ? "review.wins" : "review.keeps_win";
    case Outcome::draw: return judgement.verdict == Verdict::good ? "review.keeps_draw" : "review.unknown";
    case Outcome::loss: return "review.already_lost";
    default: return "review.unknown";
  }
}

/// The move that the review speaks of first.
std::optional<int> key_move(const Review& review, std::optional<Mark> player) {
  if (const auto own = last_mistake(review, player)) return own;
  if (const auto decider = deciding_move(review)) return decider;
  const auto missed = last_missed_win(review, static_cast<int>(review.size()), player);
  return missed ? missed : last_mistake(review);
}

Remark flawless_remark(const Position& end, const Review& review) {
  if (std::ranges::count(review, Verdict::unknown, &Judgement::verdict) > 0) {
    return {"review.none_found", "review.none_found.text"};
  }
  if (winner(end.status()) == Mark::none) return {"review.flawless", "review.flawless.text"};
  return {"review.flawless", Phrase("review.flawless.won").with("side", phrase(winner(end.status())))};
}

}  // namespace

Phrase side_name(Mark side, Viewpoint /*view*/) { return phrase(side); }

Phrase explanation_words(const Explanation& explanation, Mark side, const Rules& rules, Viewpoint view) {
  std::vector<Phrase> cells;
  cells.reserve(explanation.cells.size());
  for (Cell cell : explanation.cells) cells.push_back(phrase(cell));
  return Phrase("coach", name(explanation.reason))
      .with("move", phrase(explanation.move))
      .with("reply", phrase(explanation.reply.value_or(explanation.move)))
      .with("cells", listed(cells))
      .with("count", explanation.count)
      .with("side", side_name(side, view))
      .with("other", side_name(opponent(side), view))
      .with("line", rules.line());
}

Remark hint_remark(const Position& position, const Explanation& hint, Viewpoint view) {
  return {Phrase("hint.heading").with("move", phrase(hint.move)),
          explanation_words(hint, position.turn(), position.rules(), view), Tone::hint};
}

Remark outcomes_remark(const Analysis& analysis, Room room) {
  const auto known = std::ranges::count_if(
      analysis.values, [](MoveValue each) { return each.value.outcome != Outcome::unknown; });
  if (known == 0) return {"outcomes.heading", "outcomes.none"};
  const Phrase key = room == Room::words ? "outcomes.words" : "outcomes.letters";
  return {"outcomes.heading", known == std::ssize(analysis.values) ? key : key + "outcomes.some"};
}

Phrase value_words(Value value, Room room) {
  if (room == Room::letter && value.outcome == Outcome::win) return "value.letter.win";
  const char* group = room == Room::words ? "value" : "value.brief";
  switch (value.outcome) {
    case Outcome::win: return Phrase(group, "win").with("count", moves_to_win(value));
    case Outcome::draw: return {group, "draw"};
    case Outcome::loss: return {group, "loss"};
    default: return Phrase::verbatim("");
  }
}

Remark move_remark(const Position& end, const Review& review, int index, Viewpoint view) {
  const Phrase heading =
      numbered(review[index].verdict == Verdict::mistake ? "review.mistake" : "review.move", index)
          .with("side", side_name(mover(index), view))
          .with("move", phrase(end.moves()[index]));
  return {heading, judgement_words(review[index], mover(index), end.rules())};
}

Remark game_remark(const Position& end, const Review& review, std::optional<Mark> player) {
  const auto key = key_move(review, player);
  if (!key) return flawless_remark(end, review);
  const auto decider = deciding_move(review);
  const bool decided = end.over() && key == decider;
  Remark remark = move_remark(end, review, *key);
  if (decided) remark.heading = numbered("review.decided", *key);
  if (mover(*key) != player) return remark;

  if (missed_a_win(review[*key])) {
    remark.heading = numbered("review.missed_win", *key);
  } else {
    remark.heading = numbered(decided ? "review.you_decided" : "review.slipped", *key);
    if (const auto missed = last_missed_win(review, *key, player)) {
      remark.text = remark.text + numbered("review.also_missed", *missed);
    }
  }
  if (end.over() && decider && !decided)
    remark.text = remark.text + numbered("review.then_decided", *decider);
  return remark;
}

std::optional<int> key_move(const Review& review, Viewpoint view) { return key_move(review, view.you); }

Remark game_remark(const Position& end, const Review& review, Viewpoint view) {
  return game_remark(end, review, view.you);
}

Remark result_remark(const Position& end, const Review& review, Viewpoint view) {
  return game_remark(end, review, view);
}

}  // namespace tictactoe
