#include "ai/lines/line_searcher.hpp"
#include "ai/solver/goal_solver.hpp"
#include "ai/variants/classic/five.hpp"
#include "ai/variants/kit.hpp"

namespace tictactoe {
namespace {

/// The cells on which `side` would make two threats at once.
std::vector<Cell> forks(const Position& position, Mark side) {
  const Diagram board(position);
  std::vector<Cell> cells = position.legal_moves();
  std::erase_if(cells, [&](Cell cell) { return board.threats_made(cell, side).size() < 2; });
  return cells;
}

Finding sets_up_fork(const Play& play, const Threat& threat) {
  const Position blocked = play.after.after(threat.cell);
  for (Cell fork : forks(blocked, play.side)) {
    if (forcing_threats(Play(blocked, {fork, {}})).size() < 2) continue;
    return Explanation{
        .reason = Reason::sets_up_fork, .reply = threat.cell, .cells = {fork}, .lines = {threat.line}};
  }
  return std::nullopt;
}

Finding stopped_fork(const Play& play, Reason reason) {
  const std::vector<Cell> feared = forks(play.before, play.other);
  if (feared.empty() || !forks(play.after, play.other).empty()) return std::nullopt;
  const Cell fork = contains(feared, play.move) ? play.move : feared.front();
  Explanation why = naming(reason, Diagram(play.before).threats_made(fork, play.other));
  why.reply = fork;
  return why;
}

/// Taking one of the opponent's fork cells is tempting, but loses to another; a threat leaves them no time.
Finding forcing_defence(const Play& play, const Analysis& analysis) {
  const Threats made = forcing_threats(play);
  if (made.size() != 1) return std::nullopt;
  for (Cell tempting : forks(play.before, play.other)) {
    if (analysis.value_of(tempting) != Value{Outcome::loss, 4}) continue;
    return Explanation{.reason = Reason::forcing_defence,
                       .reply = made.front().cell,
                       .cells = {tempting},
                       .lines = {made.front().line}};
  }
  return std::nullopt;
}

Finding most_open_lines(const Play& play, Reason reason) {
  const Diagram board(play.before);
  const std::vector<OpenLine> lines = board.open_lines(play.move, play.side);
  const auto has_more = [&](Cell cell) { return board.open_lines(cell, play.side).size() > lines.size(); };
  if (lines.empty() || std::ranges::any_of(play.before.legal_moves(), has_more)) return std::nullopt;
  Explanation why{.reason = reason, .count = static_cast<int>(lines.size())};
  for (const OpenLine& open : lines) why.lines.push_back(open.line);
  return why;
}

bool any_line_open(const Position& position) {
  const Diagram board(position);
  return std::ranges::any_of(position.legal_moves(), [&](Cell cell) {
    return !board.open_lines(cell, Mark::x).empty() || !board.open_lines(cell, Mark::o).empty();
  });
}

OpenLine fullest_line(const Position& position, Cell cell, Mark side) {
  const std::vector<OpenLine> lines = Diagram(position).open_lines(cell, side);
  return lines.empty() ? OpenLine{} : std::ranges::max(lines, {}, &OpenLine::marks);
}

/// The fullest line that the move adds to or closes, if that has two marks or more.
Finding contested_line(const Play& play) {
  const OpenLine own = fullest_line(play.after, play.move, play.side);
  const OpenLine theirs = fullest_line(play.before, play.move, play.other);
  const bool builds = own.marks > theirs.marks;
  const OpenLine& open = builds ? own : theirs;
  if (open.marks < 2) return std::nullopt;
  return Explanation{.reason = builds ? Reason::builds_line : Reason::hinders_line,
                     .lines = {open.line},
                     .count = open.marks};
}

Finding draw_hint(const Play& play, const Analysis& analysis) {
  if (Finding finding = stopped_fork(play, Reason::stops_fork)) return finding;
  if (Finding finding = forcing_defence(play, analysis)) return finding;
  if (all_else_loses(play, analysis)) return std::nullopt;
  if (!any_line_open(play.after)) return Explanation{.reason = Reason::no_line_left};
  if (Finding finding = threat_hint(play)) return finding;
  return most_open_lines(play, Reason::most_open_lines);
}

Finding guess(const Play& play) {
  if (Finding finding = five_guess(play)) return finding;
  if (Finding finding = threat_hint(play)) return finding;
  if (Finding finding = stopped_fork(play, Reason::spoils_fork)) return finding;
  if (Finding finding = contested_line(play)) return finding;
  return most_open_lines(play, Reason::open_space);
}

Finding attack(const Play& play) {
  if (Finding finding = five_attack(play)) return finding;
  const Threats made = forcing_threats(play);
  if (made.empty()) return std::nullopt;
  if (made.size() > 1) return naming(Reason::fork, made);
  if (Finding finding = sets_up_fork(play, made.front())) return finding;
  return threat_hint(play);
}

Finding hint(const Play& play, const Analysis& analysis) {
  if (Finding finding = block_hint(play)) return finding;
  switch (play.value.outcome) {
    case Outcome::draw: return draw_hint(play, analysis);
    case Outcome::unknown: return guess(play);
    case Outcome::loss: return stopped_fork(play, Reason::stops_fork_but_lost);
    default: return std::nullopt;
  }
}

/// Where the opponent threatens a line, all but the blocks.
std::vector<Cell> careless_moves(const Position& position) {
  const std::vector<Cell> blocks = cells_of(threats(position, opponent(position.turn())));
  return blocks.empty() ? blocks : without(position.legal_moves(), blocks);
}

/// A node of the threat search takes longer than one of the solver, which does the work on a small board.
double pace(const Rules& rules) {
  constexpr int most_cells_to_solve = 42;
  if (rules.cell_count() <= most_cells_to_solve) return 1;
  return rules.line() > 5 ? 0.23 : 0.33;
}

}  // namespace

Kit classic_kit() {
  return {.make_solver = make_goal_solver,
          .make_searcher = make_line_searcher,
          .pace = pace,
          .careless_moves = careless_moves,
          .weigh = [](const Position&, Cell, double lines, double) { return lines; },
          .attack = attack,
          .hint = hint,
          .mistake = [](const Mistake& mistake) { return missed_block(mistake.played); }};
}

}  // namespace tictactoe
