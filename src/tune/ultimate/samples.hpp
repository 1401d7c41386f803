#pragma once

#include "tune/loss.hpp"
#include "tune/ultimate/games.hpp"

namespace tictactoe::tune::ultimate {

/// One position, as the network sees it, and what it should say.
struct Sample {
  std::array<std::uint64_t, 9> inputs;  ///< For each small board.
  int situation;
  float share;    ///< The mover's expected share of the point.
  bool decisive;  ///< The game ended in no draw.

  /// Turns or mirrors the board at random, which leaves its worth the same.
  void vary(Random& random);
};

/// The positions of a game that a search would ask the network about.
std::vector<Sample> samples_from(const Playout& game);

using Model = tictactoe::ultimate::Network<float>;

/// Runs the network in floating point, as Evaluator does in fixed point, and back again.
/// Adds the sample's loss to `loss` and its derivatives to `gradient`.
void add_gradient(const Model& model, const Sample& sample, Model& gradient, Loss& loss);

}  // namespace tictactoe::tune::ultimate
