#pragma once

#include "tictactoe/ai/levels.hpp"

namespace tictactoe {

/// Seeded games between levels. Master has an engine of its own, so that no rival learns from its search.
class Match {
 public:
  Match(const Rules& rules, std::uint64_t nodes, std::uint64_t seed)
      : rules_(rules), limits_(Limits::of_nodes(nodes)), random_(seed) {}

  Position play(Level x, Level o) {
    Position position(rules_);
    while (!position.over()) {
      const Level level = position.turn() == Mark::x ? x : o;
      Engine& engine = level == Level::master ? masters_engine_ : engine_;
      position.play(choose_move(engine, position, level, limits_, random_));
    }
    return position;
  }

  /// The share of the points that `level` takes, a draw being half, with the sides swapped after each game.
  double score(Level level, Level rival, int games) {
    double points = 0;
    for (int game = 0; game < games; ++game) {
      const Mark side = game % 2 == 0 ? Mark::x : Mark::o;
      const Status status = (side == Mark::x ? play(level, rival) : play(rival, level)).status();
      if (status == won_by(side)) points += 1;
      if (status == Status::draw) points += 0.5;
    }
    return points / games;
  }

 private:
  Rules rules_;
  Limits limits_;
  Random random_;
  Engine engine_;
  Engine masters_engine_;
};

}  // namespace tictactoe
