#include "ai/hash_table.hpp"
#include "tictactoe/ai/puzzle.hpp"

namespace tictactoe {
namespace {

/// How many ways there are to lay the board down: by quarter turns if it is square, and face down or up.
int turn_count(const Rules& rules) { return rules.columns() == rules.rows() ? 8 : 4; }

Cell turned(Cell cell, const Rules& rules, int turn) {
  if (turn % 2 == 1) cell.column = rules.columns() - 1 - cell.column;
  if (turn % 4 >= 2) cell.row = rules.rows() - 1 - cell.row;
  return turn >= 4 ? Cell{cell.row, cell.column} : cell;
}

/// A cell, and a number for what it means to the side to move.
using Feature = std::pair<Cell, int>;

std::vector<Feature> features(const Position& position) {
  std::vector<Feature> found;
  if (position.rules().facts().marks_vanish) {
    const int marks = std::min(position.move_count(), Position::vanishing_moves);
    for (int age = 0; age < marks; ++age) found.emplace_back(position.moves().rbegin()[age], age);
    return found;
  }
  for (Cell cell : position.rules().cells()) {
    if (position.at(cell) != Mark::none)
      found.emplace_back(cell, position.at(cell) == position.turn() ? 0 : 1);
  }
  if (const auto board = position.required_board()) found.emplace_back(*board * 3 + Cell{1, 1}, 2);
  return found;
}

std::uint64_t hash_of(const std::vector<Feature>& features, const Rules& rules, int turn) {
  std::uint64_t sum = 0;
  for (const auto& [cell, meaning] : features) {
    sum += scrambled(1 + meaning * Rules::max_cells + rules.index(turned(cell, rules, turn)));
  }
  return sum;
}

}  // namespace

Fingerprint fingerprint(const Position& position) {
  const Rules& rules = position.rules();
  const std::vector<Feature> all = features(position);
  std::uint64_t least = hash_of(all, rules, 0);
  for (int turn = 1; turn < turn_count(rules); ++turn) least = std::min(least, hash_of(all, rules, turn));
  return static_cast<Fingerprint>(least);
}

Position turned(const Position& position, int which) {
  const Rules& rules = position.rules();
  const std::vector<Feature> all = features(position);
  std::vector<int> turns;
  for (int turn = 1; turn < turn_count(rules); ++turn) {
    if (hash_of(all, rules, turn) != hash_of(all, rules, 0)) turns.push_back(turn);
  }
  if (turns.empty()) return position;

  const int turn = turns[static_cast<std::size_t>(which) % turns.size()];
  Setup setup = position.setup();
  for (Mark side : {Mark::x, Mark::o}) {
    for (Cell& cell : setup.of(side)) cell = turned(cell, rules, turn);
  }
  Position image(rules, setup);
  for (Cell move : position.moves()) image.play(turned(move, rules, turn));
  return image;
}

}  // namespace tictactoe
