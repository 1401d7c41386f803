#include "ai/geometry.hpp"

#include <algorithm>

namespace tictactoe {
namespace {

// A symmetry is any combination of these.
constexpr unsigned mirror = 1;
constexpr unsigned flip = 2;
constexpr unsigned transpose = 4;

/// How many cells beyond `cell`, up to a line's reach, are not held by `blocker`.
int room(const Position& position, Cell cell, Cell step, Mark blocker) {
  int count = 0;
  for (Cell next = cell + step; count < position.rules().line() - 1; next = next + step, ++count) {
    if (!position.rules().contains(next) || position.at(next) == blocker) break;
  }
  return count;
}

}  // namespace

int remoteness(const Rules& rules, Cell cell) {
  const Cell offset = cell * 2 - Cell{rules.columns() - 1, rules.rows() - 1};
  return offset.column * offset.column + offset.row * offset.row;
}

int open_line_count(const Position& position, Cell cell) {
  int count = 0;
  for (Mark blocker : {Mark::x, Mark::o}) {
    for (Cell step : directions) {
      const int span = room(position, cell, step, blocker) + 1 + room(position, cell, step * -1, blocker);
      count += std::max(0, span - position.rules().line() + 1);
    }
  }
  return count;
}

Symmetries::Symmetries(const Position& position) : size_(position.rules().size()) {
  const unsigned count = size_.columns == size_.rows ? 2 * transpose : transpose;
  for (unsigned symmetry = 1; symmetry < count; ++symmetry) {
    if (preserves(position, symmetry)) symmetries_.push_back(symmetry);
  }
}

Cell Symmetries::representative(Cell move) const {
  Cell least = move;
  for (unsigned symmetry : symmetries_) least = std::min(least, image(move, symmetry));
  return least;
}

std::vector<Cell> Symmetries::images(Cell move) const {
  std::vector<Cell> all{move};
  for (unsigned symmetry : symmetries_) all.push_back(image(move, symmetry));
  return all;
}

Cell Symmetries::image(Cell cell, unsigned symmetry) const {
  if ((symmetry & mirror) != 0) cell.column = size_.columns - 1 - cell.column;
  if ((symmetry & flip) != 0) cell.row = size_.rows - 1 - cell.row;
  return (symmetry & transpose) != 0 ? Cell{cell.row, cell.column} : cell;
}

bool Symmetries::preserves(const Position& position, unsigned symmetry) const {
  const Rules& rules = position.rules();
  if (order_matters(rules.variant())) {
    return std::ranges::all_of(position.moves(), [&](Cell move) { return image(move, symmetry) == move; });
  }
  for (int index = 0; index < rules.cell_count(); ++index) {
    if (position.at(image(rules.cell(index), symmetry)) != position.at(rules.cell(index))) return false;
  }
  return true;
}

}  // namespace tictactoe
