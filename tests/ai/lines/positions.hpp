#pragma once

#include <algorithm>

#include "ai/lines/board.hpp"
#include "ai/searcher.hpp"
#include "support/positions.hpp"

namespace tictactoe::lines {

inline constexpr std::size_t test_memory = 4U << 20U;

inline Board board_of(const Position& position) {
  Board board(position.rules());
  board.set_up(position);
  return board;
}

/// An unfinished game of up to `length` random moves. All but the last `loose` of them avoid making a four,
/// so that the board fills with lesser threats.
inline Position tense_position(const Rules& rules, int length, int loose, Random& random) {
  Position position(rules);
  Board board(rules);
  while (position.move_count() < length) {
    const ThreatKind banned = position.move_count() < length - loose ? ThreatKind::four : ThreatKind::five;
    std::vector<Cell> moves = position.legal_moves();
    if (moves.size() == 1) break;
    std::erase_if(moves, [&](Cell move) { return board.threat(board.mover(), rules.index(move)) >= banned; });
    if (moves.empty()) break;
    position.play(random.pick(moves));
    board.set_up(position);
  }
  return position;
}

inline Proof prove(Searcher& searcher, const Position& position, std::uint64_t nodes) {
  std::uint64_t counter = 0;
  Budget budget(Limits::of_nodes(nodes), counter);
  return searcher.prove(position, budget);
}

inline MoveValue choose(Searcher& searcher, const Position& position, std::uint64_t nodes) {
  std::uint64_t counter = 0;
  Budget budget(Limits::of_nodes(nodes), counter);
  const Progress choice = searcher.choose(position, budget, {});
  return {choice.move, choice.value};
}

}  // namespace tictactoe::lines
