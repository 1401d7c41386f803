#include "ai/coach/lessons.hpp"

namespace tictactoe {
namespace {

/// The line that `side` seems to complete on this cell, but which needs the mark that goes with the move.
Finding fading_line(Reason reason, const Position& position, Cell cell, Mark side) {
  const auto oldest = position.next_to_vanish(side);
  const Marks board(position);
  const std::vector<Line> lines = board.completed_lines(cell, side);
  if (!oldest || lines.empty() || !board.without(oldest).completed_lines(cell, side).empty())
    return std::nullopt;
  return Explanation{.reason = reason, .cells = {*oldest}, .lines = lines};
}

Finding fading_threat(const Play& play) {
  for (Cell cell : play.before.legal_moves()) {
    Finding finding = fading_line(Reason::fading_threat, play.before, cell, play.other);
    if (!finding || cell == play.move) continue;
    finding->reply = cell;
    return finding;
  }
  return std::nullopt;
}

}  // namespace

Finding vanishing_attack(const Play& play) {
  if (const auto vacated = play.after.next_to_vanish(play.other)) {
    const Marks next = Marks(play.after).without(vacated).without(play.after.next_to_vanish(play.side));
    const std::vector<Line> lines = next.completed_lines(*vacated, play.side);
    if (!lines.empty())
      return Explanation{.reason = Reason::vanishing_trap, .cells = {*vacated}, .lines = lines};
  }
  return threat_hint(play);
}

Finding vanishing_hint(const Play& play, const Analysis& analysis) {
  if (play.after.status() == Status::draw) return Explanation{.reason = Reason::repetition};
  if (Finding finding = block_hint(play)) return finding;
  if (play.value.outcome != Outcome::draw) return std::nullopt;
  if (Finding finding = fading_threat(play)) return finding;
  return all_else_loses(play, analysis) ? std::nullopt : threat_hint(play);
}

Finding vanishing_mistake(const Mistake& mistake) {
  const Play& play = mistake.played;
  if (play.after.status() == Status::draw) return Explanation{.reason = Reason::repeats};
  if (Finding finding = missed_block(play)) return finding;
  return fading_line(Reason::line_vanished, play.before, play.move, play.side);
}

}  // namespace tictactoe
