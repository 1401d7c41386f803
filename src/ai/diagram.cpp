#include "ai/diagram.hpp"

namespace tictactoe {

Diagram::Diagram(const Position& position, const Rules& rules) : rules_(rules) {
  for (int index = 0; index < rules.cell_count(); ++index) marks_[index] = position.at(rules.cell(index));
}

Diagram Diagram::without(std::optional<Cell> cell) const {
  Diagram rest = *this;
  if (cell) rest.marks_[rules_.index(*cell)] = Mark::none;
  return rest;
}

std::optional<OpenLine> Diagram::open_line(Cell from, Cell step, Mark side) const {
  const Cell to = from + step * (rules_.line() - 1);
  if (!rules_.contains(from) || !rules_.contains(to)) return std::nullopt;
  if (rules_.facts().small_boards && small_board_of(from) != small_board_of(to)) return std::nullopt;
  const bool runs_on = holds(from - step, side) || holds(to + step, side);
  if (!rules_.is_line(side, rules_.line() + (runs_on ? 1 : 0))) return std::nullopt;

  OpenLine open{{from, to}};
  for (Cell cell = from; cell != to + step; cell = cell + step) {
    if (at(cell) == opponent(side)) return std::nullopt;
    if (at(cell) == side) ++open.marks;
  }
  return open;
}

std::vector<OpenLine> Diagram::open_lines(Cell cell, Mark side) const {
  std::vector<OpenLine> lines;
  lines.reserve(directions.size() * rules_.line());
  for (Cell step : directions) {
    for (int back = 0; back < rules_.line(); ++back) {
      if (const auto open = open_line(cell - step * back, step, side)) lines.push_back(*open);
    }
  }
  return lines;
}

std::vector<Line> Diagram::completed_lines(Cell cell, Mark side) const {
  std::vector<Line> lines;
  const auto touches = [&](Cell step) { return holds(cell + step, side) || holds(cell - step, side); };
  if (std::ranges::none_of(directions, touches)) return lines;
  for (const OpenLine& open : open_lines(cell, side)) {
    if (open.marks == rules_.line() - 1) lines.push_back(open.line);
  }
  return lines;
}

Threats Diagram::threats_made(Cell cell, Mark side) const {
  Threats made;
  for (const OpenLine& open : open_lines(cell, side)) {
    if (open.marks != rules_.line() - 2) continue;
    for (Cell gap : open.line.cells()) {
      if (gap != cell && at(gap) == Mark::none && !contains(cells_of(made), gap))
        made.push_back({gap, open.line});
    }
  }
  std::ranges::sort(made, {}, &Threat::cell);
  return made;
}

/// The run within the cells shared by the two lines that start at `from` and one step later.
std::optional<Line> Diagram::open_run(Cell from, Cell step, Mark side, int marks) const {
  const auto first = open_line(from, step, side);
  const auto second = open_line(from + step, step, side);
  if (!first || !second || first->marks != marks || second->marks != marks || at(from) == side) {
    return std::nullopt;
  }
  Line run = first->line;
  while (at(run.from) != side) run.from = run.from + step;
  while (at(run.to) != side) run.to = run.to - step;
  return run;
}

std::vector<Line> Diagram::open_runs(Cell cell, int marks) const {
  std::vector<Line> runs;
  for (Cell step : directions) {
    for (int back = 1; back < rules_.line(); ++back) {
      if (const auto run = open_run(cell - step * back, step, at(cell), marks)) {
        runs.push_back(*run);
        break;
      }
    }
  }
  return runs;
}

Threats threats(const Position& position, Mark side) {
  const Diagram board = Diagram(position).without(position.next_to_vanish(side));
  Threats found;
  for (Cell cell : position.legal_moves()) {
    const std::vector<Line> lines = board.completed_lines(cell, side);
    if (!lines.empty()) found.push_back({cell, lines.front()});
  }
  return found;
}

std::vector<Cell> cells_of(const Threats& threats) {
  std::vector<Cell> cells(threats.size());
  std::ranges::transform(threats, cells.begin(), &Threat::cell);
  return cells;
}

}  // namespace tictactoe
