#pragma once

#include "ai/lines/network.hpp"

namespace tictactoe::lines {

/// Runs the network on a board. It recomputes only the cells that changed since it last saw the same mover.
/// Scores and appeals are logarithms of odds, in units of `weight_unit`.
class Evaluator {
 public:
  Evaluator(const Board& board, const Weights& weights) : board_(board), weights_(weights) {}

  /// How good the position is for the mover.
  int score();
  /// Prepares appeal() for the board's position.
  void study_moves();
  /// How likely a move is to be the best; only differences have meaning.
  [[nodiscard]] int appeal(Spot spot) const;

 private:
  using Features = Weights::Features;

  /// The board as it was when one side was last to move.
  struct View {
    alignas(64) std::array<Features, Rules::max_cells> features{};
    std::array<Shapes, Rules::max_cells> shapes{};
    std::array<std::uint16_t, feature_count> pool{};
    Weights::Hidden hidden{};
    std::uint64_t key = 1;
  };

  const View& current_view();
  void update_cells(View& view) const;

  const Board& board_;
  const Weights& weights_;
  std::array<View, 2> views_;
  Features taste_{};
};

}  // namespace tictactoe::lines
