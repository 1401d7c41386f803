#pragma once

#include "ai/searcher.hpp"
#include "tictactoe/ai/levels.hpp"

namespace tictactoe {

/// The share of the points that a searcher takes from the medium level, a draw being half, playing each
/// side in turn. That level plays by eye, so it owes nothing to the weights that are on trial.
inline double score_against_medium(Searcher& searcher, const Rules& rules, std::uint64_t nodes, int games) {
  Engine engine;
  Random random(1);
  std::uint64_t counter = 0;
  double points = 0;
  for (int game = 0; game < games; ++game) {
    const Mark side = game % 2 == 0 ? Mark::x : Mark::o;
    Position position(rules);
    while (!position.over()) {
      Budget budget(Limits::of_nodes(nodes), counter);
      position.play(position.turn() == side ? searcher.choose(position, budget, {}).move
                                            : choose_move(engine, position, Level::medium, {}, random));
    }
    points += position.status() == won_by(side) ? 1 : 0;
    points += position.status() == Status::draw ? 0.5 : 0;
  }
  return points / games;
}

}  // namespace tictactoe
