#include "ai/driver/forced_move.hpp"
#include "ai/variants/kit.hpp"
#include "ai/variants/ultimate/searcher.hpp"
#include "ai/variants/ultimate/solver.hpp"

// In Ultimate a "threat" is a cell that wins a small board.

namespace tictactoe {
namespace {

/// The lines with which `side` would win a small board on this cell.
Finding board_won(Reason reason, const Position& position, Cell cell, Mark side, int count = 0) {
  const std::vector<Line> lines = Diagram(position).completed_lines(cell, side);
  return lines.empty() ? Finding{} : Explanation{.reason = reason, .lines = lines, .count = count};
}

/// Where the move sends the opponent, and what it prepares if that costs nothing.
Explanation sending(const Play& play) {
  if (const Threats theirs = threats(play.after, play.other); !theirs.empty()) {
    return {.reason = Reason::concedes_board, .reply = theirs.front().cell, .lines = {theirs.front().line}};
  }
  if (!play.after.required_board()) return {.reason = Reason::gives_free_choice};
  if (const Threats made = Diagram(play.before).threats_made(play.move, play.side); !made.empty()) {
    return naming(Reason::threatens_board, {made.front()});
  }
  return {.reason = Reason::sends_safely, .cells = play.after.legal_moves()};
}

Finding attack(const Play& play) {
  return board_won(Reason::board_then_game, play.before, play.move, play.side, moves_to_win(play.value));
}

Finding hint(const Play& play, const Analysis& /*analysis*/) {
  if (play.value.outcome != Outcome::unknown || play.after.over()) return std::nullopt;
  if (Finding finding = board_won(Reason::wins_board, play.before, play.move, play.side)) return finding;
  if (Finding finding = board_won(Reason::blocks_board, play.before, play.move, play.other)) return finding;
  return sending(play);
}

Finding mistake(const Mistake& mistake) {
  if (!mistake.refutation) return std::nullopt;
  const Play reply(mistake.played.after, *mistake.refutation);
  const bool sent = reply.before.required_board().has_value();
  Explanation why{.count = moves_to_win(reply.value)};
  if (reply.wins_at_once()) {
    why.reason = sent ? Reason::sends_to_win : Reason::frees_to_win;
    why.lines = reply.after.final_lines();
  } else if (sent) {
    why.lines = Diagram(reply.before).completed_lines(reply.move, reply.side);
    why.reason = why.lines.empty() ? Reason::sends_to_attack : Reason::sends_to_board;
  } else {
    why.reason = Reason::allows_free_choice;
  }
  why.reply = reply.move;
  return why;
}

std::vector<Cell> careless_moves(const Position& position) {
  std::vector<Cell> moves = position.legal_moves();
  std::erase_if(moves, [&](Cell move) { return winning_moves(position.after(move)).empty(); });
  return moves;
}

/// A cautious level fears to hand over a small board, and less so a free choice.
double weigh(const Position& position, Cell move, double lines, double caution) {
  const Position next = position.after(move);
  const double fear_of_freeing = next.required_board() ? 0 : 0.5;
  return lines * (1 - caution * (threats(next, next.turn()).empty() ? fear_of_freeing : 0.9));
}

}  // namespace

Kit ultimate_kit() {
  return {.make_solver = make_ultimate_solver,
          .make_searcher = [](const Rules&, std::size_t memory) -> std::unique_ptr<Searcher> {
            return std::make_unique<ultimate::UltimateSearcher>(memory);
          },
          .pace = [](const Rules&) { return 5.0; },
          .careless_moves = careless_moves,
          .weigh = weigh,
          .plays_near_marks = false,
          .hard_heeds_estimates = true,
          .attack = attack,
          .hint = hint,
          .mistake = mistake};
}

}  // namespace tictactoe
