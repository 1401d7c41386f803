#include "ai/puzzles/motifs.hpp"

namespace tictactoe {
namespace {

constexpr int five = 5;

/// The cells on which the side that is waiting would make two threats at once.
std::vector<Cell> feared_forks(const Position& position) {
  const Diagram board(position);
  std::vector<Cell> cells = position.legal_moves();
  std::erase_if(cells,
                [&](Cell cell) { return board.threats_made(cell, opponent(position.turn())).size() < 2; });
  return cells;
}

bool faces_open_three(const Position& position) {
  const Diagram board(position);
  return position.rules().line() == five && std::ranges::any_of(position.rules().cells(), [&](Cell cell) {
           return position.at(cell) == opponent(position.turn()) && !board.open_runs(cell, 3).empty();
         });
}

/// Whether `side` could complete a line after each solution.
bool all_leave_threat(const Puzzle& puzzle, Mark side) {
  return std::ranges::all_of(puzzle.solutions,
                             [&](Cell move) { return !threats(puzzle.position.after(move), side).empty(); });
}

/// Whether each of the attacker's moves but the last must be blocked.
bool forces_throughout(const Puzzle& puzzle) {
  Position position = puzzle.position;
  return std::all_of(puzzle.line.begin(), puzzle.line.end() - 1, [&](Cell move) {
    position.play(move);
    return position.turn() == puzzle.position.turn() || !threats(position, puzzle.position.turn()).empty();
  });
}

Motif five_motif(const Puzzle& puzzle) {
  const Reason reason = puzzle.why.reason;
  if (faces_open_three(puzzle.position) && all_leave_threat(puzzle, puzzle.position.turn()))
    return Motif::counter_four;
  if (puzzle.aim.moves > 3) return forces_throughout(puzzle) ? Motif::run_of_fours : Motif::forcing_win;
  if (reason == Reason::four_three) return Motif::four_three;
  return reason == Reason::double_three ? Motif::double_three : Motif::forcing_win;
}

/// Whether enough small boards are open for it to matter where a move points.
bool has_room(const Position& position) {
  constexpr int enough = 3;
  const auto open = [&](Cell board) { return position.small_board(board) == Status::playing; };
  return std::ranges::count_if(Rules().cells(), open) >= enough;
}

Motif sending_motif(const Position& position, std::vector<Loss> losses) {
  std::erase_if(losses, [](Loss loss) { return loss.moves > 1; });
  if (losses.empty() || !has_room(position)) return Motif::defence;
  const auto sends = [&](Loss loss) { return position.after(loss.move).required_board().has_value(); };
  return std::ranges::any_of(losses, sends) ? Motif::sending : Motif::free_choice;
}

/// Whether a move that loses would make a line, if no mark vanished.
bool has_false_line(const Position& position, const std::vector<Loss>& losses) {
  const Diagram board(position);
  return position.rules().facts().marks_vanish && std::ranges::any_of(losses, [&](Loss loss) {
           return !board.completed_lines(loss.move, position.turn()).empty();
         });
}

Motif fork_defence(const Puzzle& puzzle, const std::vector<Loss>& losses) {
  const std::vector<Cell> forks = feared_forks(puzzle.position);
  if (forks.size() == 1 && contains(puzzle.solutions, forks.front())) return Motif::stop_fork;

  // The idea must be enough: a threat may fail only because its block is a fork.
  const Mark side = puzzle.position.turn();
  const bool deeper = std::ranges::any_of(losses, [&](Loss loss) {
    return loss.moves > 2 && !threats(puzzle.position.after(loss.move), side).empty();
  });
  return forks.size() > 1 && !deeper && all_leave_threat(puzzle, side) ? Motif::forcing_defence
                                                                       : Motif::defence;
}

}  // namespace

Motif winning_motif(const Puzzle& puzzle) {
  const Rules& rules = puzzle.position.rules();
  if (rules.facts().small_boards && puzzle.aim.moves > 1) {
    const bool concedes =
        has_room(puzzle.position) && all_leave_threat(puzzle, opponent(puzzle.position.turn()));
    return concedes ? Motif::sacrifice : Motif::look_ahead;
  }
  switch (puzzle.why.reason) {
    case Reason::win: return Motif::line;
    case Reason::fork: return Motif::fork;
    case Reason::open_four: return Motif::open_four;
    case Reason::vanishing_trap: return Motif::vanishing_trap;
    case Reason::squeeze: return Motif::squeeze;
    case Reason::forced_win:
    case Reason::outlasts: return Motif::look_ahead;
    default: return rules.line() == five ? five_motif(puzzle) : Motif::forcing_win;
  }
}

Motif saving_motif(const Puzzle& puzzle, const std::vector<Loss>& losses) {
  const Position& position = puzzle.position;
  const Facts& facts = position.rules().facts();
  if (facts.line_loses)
    return std::ranges::count(losses, 0, &Loss::moves) > 0 ? Motif::avoid_line : Motif::defence;
  if (facts.small_boards) return sending_motif(position, losses);
  if (has_false_line(position, losses)) return Motif::false_line;
  if (!threats(position, opponent(position.turn())).empty()) return Motif::block;
  if (facts.marks_vanish) return Motif::defence;
  if (position.rules() == Rules() && position.legal_moves().size() >= 7) return Motif::opening;
  return faces_open_three(position) ? Motif::block_three : fork_defence(puzzle, losses);
}

}  // namespace tictactoe
