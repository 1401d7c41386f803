#include "ai/levels/instinct.hpp"

#include <numeric>

#include "ai/variants/kit.hpp"

namespace tictactoe {
namespace {

constexpr int reach = 2;        ///< How far from a mark a cell is still near it.
constexpr int mark_weight = 5;  ///< Each mark makes an open line this many times as striking.

double power(double base, int exponent) {
  double product = 1;
  for (int step = 0; step < exponent; ++step) product *= base;
  return product;
}

/// Drops the unwanted moves, unless that would leave none.
std::vector<Cell> avoiding(const std::vector<Cell>& moves, auto unwanted) {
  std::vector<Cell> rest = moves;
  std::erase_if(rest, unwanted);
  return rest.empty() ? moves : rest;
}

/// The middle of the board counts as a mark until there is one.
std::vector<Cell> near_marks(const Position& position, const std::vector<Cell>& moves) {
  const Rules& rules = position.rules();
  std::vector<Cell> marks = rules.cells();
  std::erase_if(marks, [&](Cell cell) { return position.at(cell) == Mark::none; });
  if (marks.empty()) marks.push_back({rules.columns() / 2, rules.rows() / 2});
  return avoiding(moves, [&](Cell move) {
    return std::ranges::none_of(marks, [&](Cell mark) {
      return std::abs(mark.column - move.column) <= reach && std::abs(mark.row - move.row) <= reach;
    });
  });
}

double promise(const Diagram& board, Cell cell, Mark side) {
  double sum = 0;
  for (const OpenLine& open : board.open_lines(cell, side)) sum += power(mark_weight, open.marks);
  return sum;
}

std::vector<double> odds_of(const Position& position, const std::vector<Cell>& moves, Style style) {
  const Mark side = position.turn();
  const Kit kit = kit_for(position.rules());
  const Diagram board =
      Diagram(position).without(position.next_to_vanish(Mark::x)).without(position.next_to_vanish(Mark::o));
  std::vector<double> odds;
  for (Cell move : moves) {
    const double lines =
        1 + promise(board, move, side) + style.caution * promise(board, move, opponent(side));
    odds.push_back(power(kit.weigh(position, move, lines, style.caution), style.focus));
  }
  return odds;
}

}  // namespace

std::vector<Cell> careful_moves(const Position& position) {
  const std::vector<Cell> careless = kit_for(position.rules()).careless_moves(position);
  return avoiding(position.legal_moves(), [&](Cell move) { return contains(careless, move); });
}

Cell pick_by_eye(const Position& position, std::vector<Cell> moves, Style style, Random& random) {
  if (kit_for(position.rules()).plays_near_marks) moves = near_marks(position, moves);
  std::vector<double> odds = odds_of(position, moves, style);
  std::partial_sum(odds.begin(), odds.end(), odds.begin());
  return moves[std::ranges::lower_bound(odds, random.fraction() * odds.back()) - odds.begin()];
}

}  // namespace tictactoe
