#include "ai/coach/lessons.hpp"

// In Ultimate a "threat" is a cell that wins a small board.

namespace tictactoe {
namespace {

/// The lines with which `side` would win a small board on this cell.
Finding board_won(Reason reason, const Position& position, Cell cell, Mark side, int count = 0) {
  const std::vector<Line> lines = Marks(position).completed_lines(cell, side);
  return lines.empty() ? Finding{} : Explanation{.reason = reason, .lines = lines, .count = count};
}

/// Where the move sends the opponent, and what it prepares if that costs nothing.
Explanation sending(const Play& play) {
  if (const Threats theirs = threats(play.after, play.other); !theirs.empty()) {
    return {.reason = Reason::concedes_board, .reply = theirs.front().cell, .lines = {theirs.front().line}};
  }
  if (!play.after.required_board()) return {.reason = Reason::gives_free_choice};
  if (const Threats made = Marks(play.before).threats_made(play.move, play.side); !made.empty()) {
    return naming(Reason::threatens_board, {made.front()});
  }
  return {.reason = Reason::sends_safely, .cells = play.after.legal_moves()};
}

}  // namespace

Finding ultimate_attack(const Play& play) {
  return board_won(Reason::board_then_game, play.before, play.move, play.side, moves_to_win(play.value));
}

Finding ultimate_hint(const Play& play, const Analysis& /*analysis*/) {
  if (play.value.outcome != Outcome::unknown || play.after.over()) return std::nullopt;
  if (Finding finding = board_won(Reason::wins_board, play.before, play.move, play.side)) return finding;
  if (Finding finding = board_won(Reason::blocks_board, play.before, play.move, play.other)) return finding;
  return sending(play);
}

Finding ultimate_mistake(const Mistake& mistake) {
  if (!mistake.refutation) return std::nullopt;
  const Play reply(mistake.played.after, *mistake.refutation);
  const bool sent = reply.before.required_board().has_value();
  Explanation why{.count = moves_to_win(reply.value)};
  if (reply.wins_at_once()) {
    why.reason = sent ? Reason::sends_to_win : Reason::frees_to_win;
    why.lines = reply.after.final_lines();
  } else if (sent) {
    why.lines = Marks(reply.before).completed_lines(reply.move, reply.side);
    why.reason = why.lines.empty() ? Reason::sends_to_attack : Reason::sends_to_board;
  } else {
    why.reason = Reason::allows_free_choice;
  }
  why.reply = reply.move;
  return why;
}

}  // namespace tictactoe
