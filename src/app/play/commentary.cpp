#include "tictactoe/app/play/commentary.hpp"

namespace tictactoe {
namespace {

std::optional<Demonstration> demonstration(const Position& from, const std::vector<Cell>& moves) {
  return moves.empty() ? std::nullopt : std::optional(Demonstration{from, moves});
}

/// The side with more marks on the lines; else `otherwise`.
Mark holder_of(const Position& position, const std::vector<Line>& lines, Mark otherwise) {
  int lead = 0;
  for (const Line& line : lines) {
    for (Cell cell : line.cells()) {
      const Mark mark = position.rules().contains(cell) ? position.at(cell) : Mark::none;
      if (mark != Mark::none) lead += mark == otherwise ? 1 : -1;
    }
  }
  return lead >= 0 ? otherwise : opponent(otherwise);
}

}  // namespace

Commentary hint_commentary(const Position& position, const Advice& advice, Viewpoint view) {
  return {.remark = hint_remark(position, advice.hint, view),
          .hint = advice.hint.move,
          .why = advice.hint,
          .side = holder_of(position, advice.hint.lines, position.turn()),
          .line = demonstration(position, advice.analysis.line)};
}

Commentary move_commentary(const Position& after, const Judgement& judgement, Viewpoint view) {
  const int index = after.move_count() - 1;
  Review review(index + 1);
  review.back() = judgement;
  Commentary said{.remark = move_remark(after, review, index, view),
                  .line = demonstration(after, judgement.line)};
  if (!judgement.better) return said;

  const Position before = after.rewound(index);
  said.mistake = after.moves().back();
  said.better = Figure{{judgement.better->move}, before.turn()};
  said.why = judgement.why;
  if (judgement.why) said.side = holder_of(before, judgement.why->lines, before.turn());
  // The line is the one that the remark speaks of: what the move allowed, or else what it missed.
  const bool allowed = judgement.why && judgement.why->reply;
  if (!said.line || (!allowed && judgement.better->value.outcome == Outcome::win)) {
    said.line = demonstration(before, judgement.better_line);
  }
  return said;
}

}  // namespace tictactoe
