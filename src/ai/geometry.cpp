#include "ai/geometry.hpp"

namespace tictactoe {
namespace {

// A symmetry is any combination of these.
constexpr unsigned mirror = 1;
constexpr unsigned flip = 2;
constexpr unsigned transpose = 4;

}  // namespace

int remoteness(const Rules& rules, Cell cell) {
  const Cell offset = cell * 2 - Cell{rules.columns() - 1, rules.rows() - 1};
  return offset.column * offset.column + offset.row * offset.row;
}

Symmetries::Symmetries(const Position& position) : size_(position.rules().size()) {
  const unsigned count = size_.columns == size_.rows ? 2 * transpose : transpose;
  for (unsigned symmetry = 1; symmetry < count; ++symmetry) {
    if (preserves(position, symmetry)) symmetries_.push_back(symmetry);
  }
}

std::vector<Cell> Symmetries::images(Cell move) const {
  std::vector<Cell> all{move};
  for (unsigned symmetry : symmetries_) all.push_back(image(move, symmetry));
  return all;
}

std::vector<Cell> Symmetries::represent(std::vector<Cell> line) const {
  for (unsigned symmetry : symmetries_) {
    if (line.front() == representative(line.front())) break;
    if (image(line.front(), symmetry) != representative(line.front())) continue;
    for (Cell& cell : line) cell = image(cell, symmetry);
  }
  return line;
}

Cell Symmetries::image(Cell cell, unsigned symmetry) const {
  if ((symmetry & mirror) != 0) cell.column = size_.columns - 1 - cell.column;
  if ((symmetry & flip) != 0) cell.row = size_.rows - 1 - cell.row;
  return (symmetry & transpose) != 0 ? Cell{cell.row, cell.column} : cell;
}

bool Symmetries::preserves(const Position& position, unsigned symmetry) const {
  const Rules& rules = position.rules();
  if (rules.facts().order_matters()) {
    return std::ranges::all_of(position.moves(), [&](Cell move) { return image(move, symmetry) == move; });
  }
  for (int index = 0; index < rules.cell_count(); ++index) {
    if (position.at(image(rules.cell(index), symmetry)) != position.at(rules.cell(index))) return false;
  }
  return true;
}

}  // namespace tictactoe
