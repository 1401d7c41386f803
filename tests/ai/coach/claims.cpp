#include "claims.hpp"

#include "board.hpp"

namespace tictactoe {
namespace {

using Cells = std::vector<Cell>;

bool has(const Cells& cells, Cell cell) { return std::ranges::count(cells, cell) == 1; }

/// The board on which `side` will look for its next line.
Board prospect(const Position& position, Mark side) {
  const auto oldest = position.next_to_vanish(side);
  return oldest ? Board(position).with(*oldest, Mark::none) : Board(position);
}

/// Each method answers for its own reasons, and is false for the rest.
struct Claim {
  const Position& before;
  const Analysis& analysis;
  Explanation why;

  Cell move = why.move;
  Cell reply = why.reply.value_or(Cell{-1, -1});
  Cell first = why.cells.empty() ? Cell{-1, -1} : why.cells.front();
  Mark side = before.turn();
  Mark other = opponent(side);
  Position after = before.after(move);
  Board old{before};
  Board now{after};
  Value value = analysis.value_of(move);
  bool draws = value.outcome == Outcome::draw;
  bool unproven = value.outcome == Outcome::unknown;
  bool wins = value.outcome == Outcome::win && why.count == (value.plies + 1) / 2;

  [[nodiscard]] bool others_lose() const {
    return std::ranges::all_of(analysis.values, [&](const MoveValue& each) {
      return each.move == move || each.value.outcome == Outcome::loss;
    });
  }
  [[nodiscard]] bool hopeless() const { return value.outcome == Outcome::loss && others_lose(); }
  [[nodiscard]] bool lights(Cell cell) const {
    return std::ranges::any_of(why.lines, [&](Line line) { return has(line.cells(), cell); });
  }
  [[nodiscard]] bool completes_named(const Board& board, Mark mark, std::size_t least) const {
    const auto completes = [&](Cell cell) { return board.completes(cell, mark) && lights(cell); };
    return why.cells.size() >= least && std::ranges::all_of(why.cells, completes) &&
           std::ranges::adjacent_find(why.cells) == why.cells.end();
  }
  [[nodiscard]] bool keeps_initiative() const { return prospect(after, other).threats(other).empty(); }
  [[nodiscard]] bool forces(Cell cell) const {
    return keeps_initiative() && prospect(after, side).threats(side) == Cells{cell} && lights(cell);
  }
  [[nodiscard]] bool forks() const { return keeps_initiative() && completes_named(now, side, 2); }
  [[nodiscard]] bool blocks() const { return prospect(before, other).completes(move, other) && lights(move); }
  [[nodiscard]] bool ends_fork() const {
    return why.reply && completes_named(old.with(reply, other), other, 2) && now.forks(other).empty();
  }
  [[nodiscard]] bool most_open() const {
    const auto fewer = [&](Cell cell) { return old.open_lines(cell, side) <= why.count; };
    return why.count == old.open_lines(move, side) && why.count == std::ssize(why.lines) && lights(move) &&
           std::ranges::all_of(before.legal_moves(), fewer);
  }
  [[nodiscard]] bool counts_marks(const Board& board, Mark mark) const {
    return lights(move) && board.is_open(why.lines.front(), mark) &&
           board.marks_on(why.lines.front(), mark) == why.count;
  }
  [[nodiscard]] bool fades(Cell cell, Mark mark) const {
    return first == before.next_to_vanish(mark) && old.completes(cell, mark) && lights(first) &&
           !prospect(before, mark).completes(cell, mark);
  }
  static bool all_lose_at_once(const Position& position, std::optional<Cell> but = {}) {
    return std::ranges::all_of(position.legal_moves(), [&](Cell cell) {
      return cell == but || position.after(cell).status() == won_by(opponent(position.turn()));
    });
  }

  [[nodiscard]] bool shared_hint() const {
    switch (why.reason) {
      case Reason::win: return after.status() == won_by(side) && why.lines == after.final_lines();
      case Reason::forced_win: return wins && why.count > 1;
      case Reason::only_draw: return draws && others_lose();
      case Reason::holds_draw: return draws;
      case Reason::only_move: return before.legal_moves().size() == 1;
      case Reason::lost: return hopeless() && !after.over();
      case Reason::looks_best: return unproven;
      default: return false;
    }
  }

  [[nodiscard]] bool proven_hint() const {
    const auto dead = [&](Cell cell) {
      return now.open_lines(cell, side) + now.open_lines(cell, other) == 0;
    };
    switch (why.reason) {
      case Reason::block: return blocks() && value.outcome != Outcome::loss;
      case Reason::block_but_lost: return blocks() && hopeless();
      case Reason::two_threats: return completes_named(old, other, 2) && old.threats(side).empty();
      case Reason::fork: return forks();
      case Reason::sets_up_fork:
        return forces(reply) && has(now.with(reply, other).forks(side), first) &&
               now.with(reply, other).with(first, side).threats(other).empty();
      case Reason::forcing_win: return wins && forces(first);
      case Reason::stops_fork: return draws && ends_fork();
      case Reason::stops_fork_but_lost: return hopeless() && ends_fork();
      case Reason::forcing_defence:
        return draws && forces(reply) && analysis.value_of(first).outcome == Outcome::loss &&
               !old.with(first, side).forks(other).empty();
      case Reason::safe_threat: return draws && forces(first);
      case Reason::most_open_lines: return draws && most_open();
      case Reason::no_line_left: return std::ranges::all_of(before.rules().cells(), dead);
      default: return false;
    }
  }

  [[nodiscard]] bool unproven_hint() const {
    switch (why.reason) {
      case Reason::threat: return forces(first);
      case Reason::four: return before.rules().line() == 5 && forces(first);
      case Reason::spoils_fork: return ends_fork();
      case Reason::builds_line: return counts_marks(now, side);
      case Reason::hinders_line: return counts_marks(old, other);
      case Reason::open_space: return most_open();
      case Reason::open_three: return now.open_threes(move, side) > 0 && lights(move);
      case Reason::stops_open_three: return old.has_open_three(other) && !now.has_open_three(other);
      case Reason::harmless_overline: return why.cells.size() == 1 && now.overshoots(first, other);
      case Reason::looks_safe: return after.final_lines().empty();
      default: return false;
    }
  }

  [[nodiscard]] bool five_hint() const {
    const auto open = [&](Cell step) { return now.in_open_four(move, step, side); };
    switch (why.reason) {
      case Reason::open_four:
        return std::ranges::any_of(directions, open) && keeps_initiative() && why.cells.size() == 2 &&
               now.completes(first, side) && now.completes(why.cells.back(), side);
      case Reason::four_three:
        return wins && forces(first) && now.with(first, other).open_threes(move, side) > 0;
      case Reason::winning_four: return wins && before.rules().line() == 5 && forces(first);
      case Reason::double_three: return wins && now.open_threes(move, side) > 1;
      case Reason::winning_three: return wins && now.open_threes(move, side) == 1;
      default: return false;
    }
  }

  [[nodiscard]] bool variant_hint() const {
    const auto wins_after = [&](Cell cell) {
      const Position next = after.after(cell);
      return next.status() == Status::draw ||
             (!next.refusal(first) && next.after(first).status() == won_by(side));
    };
    switch (why.reason) {
      case Reason::squeeze: return !after.over() && all_lose_at_once(after);
      case Reason::outlasts: return wins && why.count > 1;
      case Reason::only_safe_cell: return after.final_lines().empty() && all_lose_at_once(before, move);
      case Reason::avoids_line: return draws && completes_named(old, side, 1);
      case Reason::no_safe_cell: return all_lose_at_once(before);
      case Reason::vanishing_trap:
        return first == after.next_to_vanish(other) && std::ranges::all_of(after.legal_moves(), wins_after);
      case Reason::fading_threat: return draws && fades(reply, other);
      case Reason::repetition: return after.status() == Status::draw;
      case Reason::board_then_game: return wins && after.small_board(small_board_of(move)) == won_by(side);
      default: return false;
    }
  }

  [[nodiscard]] bool ultimate_hint() const {
    const auto takes_board = [&](Cell cell) {
      return !after.refusal(cell) && after.after(cell).small_board(small_board_of(cell)) == won_by(other);
    };
    switch (why.reason) {
      case Reason::wins_board: return after.small_board(small_board_of(move)) == won_by(side);
      case Reason::blocks_board: return blocks();
      case Reason::concedes_board: return takes_board(reply);
      case Reason::gives_free_choice: return !after.required_board();
      case Reason::threatens_board:
        return completes_named(now, side, 1) && small_board_of(first) == small_board_of(move);
      case Reason::sends_safely:
        return after.required_board() && why.cells == after.legal_moves() &&
               std::ranges::none_of(why.cells, takes_board);
      default: return false;
    }
  }

  [[nodiscard]] bool hint() const {
    return shared_hint() || proven_hint() || five_hint() || variant_hint() ||
           (unproven && (unproven_hint() || ultimate_hint()));
  }

  /// Whether the same cells and count are true of another move, for one of these reasons.
  [[nodiscard]] bool true_of(const Position& position, const Analysis& values, Cell cell,
                             std::initializer_list<Reason> reasons) const {
    return !position.refusal(cell) && std::ranges::any_of(reasons, [&](Reason reason) {
      // A fork is set up by a threat, whose block the mistake does not name.
      const Cells block = Board(position.after(cell)).threats(position.turn());
      const auto answer = block.empty() ? std::nullopt : std::optional(block.front());
      const auto lines = reason == Reason::win ? position.after(cell).final_lines() : why.lines;
      return Claim{position, values, {reason, cell, answer, why.cells, lines, why.count}}.hint();
    });
  }

  [[nodiscard]] bool own_fault() const {
    const auto missed = [&](std::initializer_list<Reason> reasons) {
      return std::ranges::any_of(before.legal_moves(), [&](Cell cell) {
        return analysis.value_of(cell).outcome == Outcome::win && true_of(before, analysis, cell, reasons);
      });
    };
    switch (why.reason) {
      case Reason::missed_win: return missed({Reason::win});
      case Reason::missed_forced_win: return missed({Reason::forced_win});
      case Reason::passed_win: return unproven && missed({Reason::forced_win});
      case Reason::missed_fork: return missed({Reason::fork, Reason::open_four});
      case Reason::missed_squeeze:
        return analysis.value_of(analysis.best.value_or(move)).outcome == Outcome::win;
      case Reason::loses_by_force: return value.outcome == Outcome::loss;
      case Reason::overline: return old.overshoots(move, side);
      case Reason::makes_line: return after.status() == won_by(other) && lights(move);
      case Reason::line_vanished: return fades(move, side);
      case Reason::repeats: return after.status() == Status::draw;
      default: return false;
    }
  }

  [[nodiscard]] bool allowed(const Analysis& replies) const {
    const auto reply_is = [&](Reason reason) { return true_of(after, replies, reply, {reason}); };
    const bool sent = after.required_board().has_value();
    switch (why.reason) {
      case Reason::missed_block:
        return prospect(before, other).completes(reply, other) && reply_is(Reason::win);
      case Reason::allows_forced_win: return reply_is(Reason::forced_win);
      case Reason::allows_fork: return reply_is(Reason::fork);
      case Reason::allows_fork_setup: return reply_is(Reason::sets_up_fork);
      case Reason::allows_forcing_win: return reply_is(Reason::forcing_win);
      case Reason::allows_winning_three: return reply_is(Reason::winning_three);
      case Reason::allows_winning_four: return reply_is(Reason::winning_four);
      case Reason::ignores_open_three: return now.has_open_three(other) && reply_is(Reason::open_four);
      case Reason::allows_four_three: return reply_is(Reason::four_three);
      case Reason::allows_double_three: return reply_is(Reason::double_three);
      case Reason::allows_squeeze: return reply_is(Reason::squeeze);
      case Reason::runs_out: return reply_is(Reason::outlasts);
      case Reason::allows_trap: return reply_is(Reason::vanishing_trap);
      case Reason::sends_to_win: return sent && reply_is(Reason::win);
      case Reason::frees_to_win: return !sent && reply_is(Reason::win);
      case Reason::sends_to_board: return sent && reply_is(Reason::board_then_game);
      case Reason::sends_to_attack: return sent && reply_is(Reason::forced_win);
      case Reason::allows_free_choice: return !sent && reply_is(Reason::forced_win);
      default: return false;
    }
  }
};

}  // namespace

Analysis knowing(const Position& position, MoveValue best) {
  Analysis analysis{.values = {}, .best = best.move};
  for (Cell move : position.legal_moves()) {
    analysis.values.push_back({move, move == best.move ? best.value : Value{}});
  }
  return analysis;
}

bool hint_is_true(const Position& position, const Analysis& analysis, const Explanation& why) {
  const Claim claim{position, analysis, why};
  const bool wins_now = claim.after.status() == won_by(claim.side);
  return why.move == analysis.best && wins_now == (why.reason == Reason::win) && claim.hint();
}

bool blame_is_true(const Position& position, const Analysis& analysis, const Analysis& replies,
                   const Explanation& why) {
  const Claim claim{position, analysis, why};
  return claim.own_fault() || claim.allowed(replies);
}

}  // namespace tictactoe
