#include "ai/driver/forced_move.hpp"

#include <algorithm>

namespace tictactoe {
namespace {

bool wins_at_once(Position& position, Cell move) {
  position.play(move);
  const bool wins = value_of_ending(position).outcome == Outcome::win;
  position.undo();
  return wins;
}

/// `likely` is tried first, and becomes the winning move, since one threat usually refutes many moves.
bool can_win_at_once(Position& position, Cell& likely) {
  if (!position.refusal(likely) && wins_at_once(position, likely)) return true;
  for (Cell move : position.legal_moves()) {
    if (!wins_at_once(position, move)) continue;
    likely = move;
    return true;
  }
  return false;
}

}  // namespace

Value value_of_ending(const Position& position) {
  if (!position.over()) return {};
  if (position.status() == Status::draw) return {Outcome::draw};
  return {winner(position.status()) == position.turn() ? Outcome::loss : Outcome::win, 1};
}

std::optional<Cell> forced_move(Position position) {
  const std::vector<Cell> moves = position.legal_moves();
  Cell winning = moves.front();
  if (moves.size() == 1 || can_win_at_once(position, winning)) return winning;

  std::optional<Cell> safe;
  for (Cell move : moves) {
    position.play(move);
    const bool lost =
        value_of_ending(position).outcome == Outcome::loss || can_win_at_once(position, winning);
    position.undo();
    if (lost) continue;
    if (safe) return std::nullopt;
    safe = move;
  }
  return safe;
}

}  // namespace tictactoe
