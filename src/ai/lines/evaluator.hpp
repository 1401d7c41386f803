#pragma once

#include "ai/lines/groups.hpp"
#include "ai/lines/network.hpp"

namespace tictactoe::lines {

/// Runs the network on a board. It recomputes only the cells that changed since it last saw the same mover.
/// The score and the policy are logarithms of odds, in units of `weight_unit`.
class Evaluator {
 public:
  /// By a move's index in a list. Only their differences have meaning.
  using Policy = std::array<int, Rules::max_cells>;

  Evaluator(const Board& board, const Weights& weights);

  /// The static evaluation: how good the position is for the mover.
  int score();
  /// How likely each move is to be the best.
  Policy policy(const Spots& moves);

 private:
  using Features = Weights::Features;

  /// The board as it was when one side was last to move.
  struct View {
    alignas(64) std::array<Features, Rules::max_cells> features{};
    std::array<std::array<Weights::Group, 4>, Rules::max_cells>
        shares{};                                        ///< What each cell adds to its lines.
    std::array<Weights::Group, Groups::limit> groups{};  ///< Their sums, less the thresholds.
    std::array<Shapes, Rules::max_cells> shapes{};
    std::array<int, feature_count> pool{};
    Weights::Hidden hidden{};
    std::uint64_t key = 0;
  };

  const View& current_view();
  void update_cell(View& view, Spot spot, Features& changes) const;
  void update_cells(View& view) const;
  void update_hidden(View& view) const;
  [[nodiscard]] int appeal(const View& view, Spot spot, const Weights::Traits& wanted) const;

  const Board& board_;
  const Weights& weights_;
  Groups groups_;
  std::array<int, Rules::max_cells> places_{};  ///< For Nearness.
  std::array<View, 2> views_;
};

}  // namespace tictactoe::lines
