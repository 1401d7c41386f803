#include "gui/scenes/sample_position.hpp"

#include "tictactoe/core/random.hpp"

namespace tictactoe {
namespace {

/// X completes a line through the middle, while O plays beside it.
Position sample_line(const Rules& rules, Random& random) {
  const int reach = rules.line() - 1;
  const Cell step{rules.columns() > reach ? 1 : 0, rules.rows() > reach ? -1 : 0};
  const Cell from{(rules.columns() - 1 - step.column * reach) / 2, (rules.rows() - 1 - step.row * reach) / 2};
  const std::vector<Cell> line = Line{from, from + step * reach}.cells();
  Position position(rules);
  for (Cell cell : line) {
    position.play(cell);
    while (position.turn() == Mark::o && !position.over()) {
      const Cell beside = random.pick(line) + random.pick(directions) * (random.chance(0.5) ? 1 : -1);
      if (!position.refusal(beside) && std::ranges::count(line, beside) == 0) position.play(beside);
    }
  }
  return position;
}

}  // namespace

Position sample_position(const Rules& rules) {
  Random random(7);
  if (!fixed_size(rules.variant())) return sample_line(rules, random);
  // These games show what is special about them only once play is well under way.
  Position position(rules);
  while (position.move_count() < rules.cell_count() / 2 + 2) {
    const Position next = position.after(random.pick(position.legal_moves()));
    position = next.over() ? Position(rules) : next;
  }
  return position;
}

}  // namespace tictactoe
