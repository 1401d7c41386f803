#include "app/coach/wording.hpp"

namespace tictactoe {
namespace {

std::string side_key(Mark side, Viewpoint view) {
  if (view.you) return side == view.you ? "who.you" : "who.computer";
  if (view.stones) return side == Mark::x ? "who.black" : "who.white";
  return side == Mark::x ? "who.x" : "who.o";
}

/// Whether the cell is one of six in a row that hold two of a side's marks, none of the other's, and none at
/// either end. Players of five in a row call that an open two.
bool is_by_open_two(const Position& position, Cell cell, Mark side) {
  constexpr int span = 6;
  for (Cell step : directions) {
    for (int back = 0; back < span; ++back) {
      const Line six{cell - step * back, cell + step * (span - 1 - back)};
      if (!position.rules().contains(six.from) || !position.rules().contains(six.to)) continue;
      const auto count = [&](Mark mark) {
        return std::ranges::count(six.cells(), mark, [&](Cell each) { return position.at(each); });
      };
      const bool open = position.at(six.from) == Mark::none && position.at(six.to) == Mark::none;
      if (open && count(side) == 2 && count(Mark::none) == span - 2) return true;
    }
  }
  return false;
}

/// Five in a row has a name for some lines of two.
std::optional<Phrase> open_two_words(const Position& position, const Explanation& hint) {
  if (position.rules().line() != 5 || hint.count != 2) return std::nullopt;
  if (hint.reason == Reason::builds_line &&
      is_by_open_two(position.after(hint.move), hint.move, position.turn())) {
    return "hint.open_two";
  }
  if (hint.reason == Reason::hinders_line && is_by_open_two(position, hint.move, opponent(position.turn()))) {
    return "hint.hinders_open_two";
  }
  return std::nullopt;
}

}  // namespace

Phrase side_name(Mark side, Viewpoint view) { return side_key(side, view); }

Phrase between(const Phrase& sentence, Mark side, Viewpoint view) {
  const std::string own = side_key(side, view);
  const std::string other = side_key(opponent(side), view);
  return sentence.with("side", own)
      .with("side_s", {own, "s"})
      .with("other", other)
      .with("other_s", {other, "s"});
}

Phrase explanation_words(const Explanation& explanation, Mark side, const Rules& rules, Viewpoint view) {
  std::vector<Phrase> cells;
  cells.reserve(explanation.cells.size());
  for (Cell cell : explanation.cells) cells.push_back(phrase(cell));
  return between({"coach", name(explanation.reason)}, side, view)
      .with("move", phrase(explanation.move))
      .with("reply", phrase(explanation.reply.value_or(explanation.move)))
      .with("cells", listed(cells))
      .with("count", explanation.count)
      .with("line", rules.line());
}

Remark hint_remark(const Position& position, const Explanation& hint, Viewpoint view) {
  const auto two = open_two_words(position, hint);
  return {Phrase("hint.heading").with("move", phrase(hint.move)),
          two ? between(*two, position.turn(), view)
              : explanation_words(hint, position.turn(), position.rules(), view),
          Tone::hint};
}

Remark outcomes_remark(const Analysis& analysis, Room room) {
  const auto known = std::ranges::count_if(
      analysis.values, [](MoveValue each) { return each.value.outcome != Outcome::unknown; });
  if (known == 0) return {"outcomes.heading", "outcomes.none"};
  const Phrase letters =
      room == Room::letters ? Phrase("outcomes.letters") + "outcomes.counts" : "outcomes.letters";
  const Phrase key = room == Room::words ? "outcomes.words" : letters;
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

}  // namespace tictactoe
