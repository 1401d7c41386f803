#include "ai/driver/forced_move.hpp"

namespace tictactoe {
namespace {

/// Those of some moves that can be played, and win at once.
std::vector<Cell> winners_among(std::vector<Cell> moves, Position& position) {
  std::erase_if(moves, [&](Cell move) {
    return position.refusal(move) || value_at_once(position, move).outcome != Outcome::win;
  });
  return moves;
}

}  // namespace

Value value_of_ending(const Position& position) {
  if (!position.over()) return {};
  if (position.status() == Status::draw) return {Outcome::draw};
  return {winner(position.status()) == position.turn() ? Outcome::loss : Outcome::win, 1};
}

Value value_at_once(Position& position, Cell move) {
  position.play(move);
  const Value value = value_of_ending(position);
  position.undo();
  return value;
}

std::vector<Cell> winning_moves(Position position) { return winners_among(position.legal_moves(), position); }

std::optional<Cell> forced_move(Position position) {
  const std::vector<Cell> moves = position.legal_moves();
  std::vector<Cell> winners = moves.size() == 1 ? moves : winners_among(moves, position);
  if (!winners.empty()) return winners.front();

  std::optional<Cell> safe;
  for (Cell move : moves) {
    position.play(move);
    // One threat usually refutes many moves, so the last is tried first.
    winners = winners_among(winners, position);
    if (winners.empty()) winners = winners_among(position.legal_moves(), position);
    const bool lost = !winners.empty() || value_of_ending(position).outcome == Outcome::loss;
    position.undo();
    if (lost) continue;
    if (safe) return std::nullopt;
    safe = move;
  }
  return safe;
}

}  // namespace tictactoe
