#include "ai/levels/instinct.hpp"

#include <numeric>

#include "ai/marks.hpp"

namespace tictactoe {
namespace {

constexpr int reach = 2;                 ///< How far from a mark a cell is still near it.
constexpr int mark_weight = 5;           ///< Each mark makes an open line this many times as striking.
constexpr double fear_of_sending = 0.9;  ///< Ultimate: appeal lost by handing over a small board,
constexpr double fear_of_freeing = 0.5;  ///< and by giving a free choice.

double power(double base, int exponent) {
  double product = 1;
  for (int step = 0; step < exponent; ++step) product *= base;
  return product;
}

/// Drops the unwanted moves, unless that would leave none.
template <class Unwanted>
std::vector<Cell> avoiding(const std::vector<Cell>& moves, Unwanted unwanted) {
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

double promise(const Marks& board, Cell cell, Mark side) {
  double sum = 0;
  for (const OpenLine& open : board.open_lines(cell, side)) sum += power(mark_weight, open.marks);
  return sum;
}

/// Ultimate: how bad it looks to send the opponent where the last move does, from 0 to 1.
double fear(const Position& next) {
  if (!threats(next, next.turn()).empty()) return fear_of_sending;
  return next.required_board() ? 0 : fear_of_freeing;
}

std::vector<double> odds_of(const Position& position, const std::vector<Cell>& moves, Taste taste) {
  const Mark side = position.turn();
  const Variant variant = position.rules().variant();
  const Marks board =
      Marks(position).without(position.next_to_vanish(Mark::x)).without(position.next_to_vanish(Mark::o));
  std::vector<double> odds;
  for (Cell move : moves) {
    double appeal = 1 + promise(board, move, side) + taste.caution * promise(board, move, opponent(side));
    // Where lines lose, a cell is the better the less it does for either side: theirs are left to them.
    if (variant == Variant::misere) appeal = 1 / appeal;
    if (variant == Variant::ultimate) appeal *= 1 - taste.caution * fear(position.after(move));
    odds.push_back(power(appeal, taste.focus));
  }
  return odds;
}

}  // namespace

std::vector<Cell> careful_moves(const Position& position) {
  const std::vector<Cell> moves = position.legal_moves();
  const Variant variant = position.rules().variant();
  if (variant == Variant::ultimate) {
    return avoiding(moves, [&](Cell move) { return !winning_moves(position.after(move)).empty(); });
  }
  if (variant == Variant::misere) {
    const std::vector<Cell> traps = cells_of(threats(position, position.turn()));
    return avoiding(moves, [&](Cell move) { return contains(traps, move); });
  }
  const std::vector<Cell> blocks = cells_of(threats(position, opponent(position.turn())));
  return blocks.empty() ? moves : blocks;
}

Cell pick_by_eye(const Position& position, std::vector<Cell> moves, Taste taste, Random& random) {
  if (position.rules().variant() != Variant::ultimate) moves = near_marks(position, moves);
  std::vector<double> odds = odds_of(position, moves, taste);
  std::partial_sum(odds.begin(), odds.end(), odds.begin());
  return moves[std::ranges::lower_bound(odds, random.fraction() * odds.back()) - odds.begin()];
}

}  // namespace tictactoe
