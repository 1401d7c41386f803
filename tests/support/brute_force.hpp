#pragma once

#include <algorithm>
#include <string>
#include <unordered_map>

#include "tictactoe/ai/value.hpp"
#include "tictactoe/core/position.hpp"

namespace tictactoe {

/// Exact values by plain minimax, with no pruning and no symmetry, for about a dozen empty cells.
/// One object serves one set of rules, which must not be the endless vanishing game.
class BruteForce {
 public:
  /// Of a legal move.
  Value value_of(const Position& position, Cell move) {
    Position copy = position;
    return solve(copy, move);
  }

  /// Of the best move in an unfinished game.
  Value value_of(const Position& position) {
    Position copy = position;
    return solve(copy);
  }

 private:
  static std::string key_of(const Position& position) {
    const Cell board = position.required_board().value_or(Cell{3, 3});
    std::string key{static_cast<char>(position.turn()), static_cast<char>(board.row * 3 + board.column)};
    for (Cell each : position.rules().cells()) key += static_cast<char>(position.at(each));
    return key;
  }

  Value solve(Position& position, Cell move) {
    const Mark side = position.turn();
    position.play(move);
    Value value{Outcome::draw};
    if (!position.over()) {
      value = before(solve(position));
    } else if (position.status() != Status::draw) {
      value = {winner(position.status()) == side ? Outcome::win : Outcome::loss, 1};
    }
    position.undo();
    return value;
  }

  Value solve(Position& position) {
    const std::string key = key_of(position);
    if (const auto found = known_.find(key); found != known_.end()) return found->second;
    Value best{Outcome::loss, 0};
    for (Cell move : position.legal_moves()) best = std::ranges::max(best, solve(position, move), {}, rank);
    return known_[key] = best;
  }

  std::unordered_map<std::string, Value> known_;
};

/// Whether `side` wins within `plies` against every defence, under any rules. It tries every sequence.
inline bool wins_within(const Position& position, Mark side, int plies) {
  if (position.over() || plies == 0) return position.status() == won_by(side);
  const auto wins = [&](Cell move) { return wins_within(position.after(move), side, plies - 1); };
  const std::vector<Cell> moves = position.legal_moves();
  return position.turn() == side ? std::ranges::any_of(moves, wins) : std::ranges::all_of(moves, wins);
}

}  // namespace tictactoe
