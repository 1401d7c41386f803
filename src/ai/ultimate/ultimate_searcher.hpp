#pragma once

#include "ai/searcher.hpp"
#include "ai/ultimate/evaluator.hpp"
#include "ai/ultimate/fitted_weights.hpp"

namespace tictactoe::ultimate {

/// Principal-variation search over the evaluation. It prunes, so it proves nothing.
class UltimateSearcher final : public Searcher {
 public:
  /// Scores are for the side to move, in this fraction of the logarithm of the odds.
  static constexpr int score_unit = 400;

  struct Choice {
    int move = 0;
    int score = 0;
  };

  explicit UltimateSearcher(std::size_t memory, const Weights& weights = fitted_weights);

  MoveValue choose(const Position& position, Budget& budget) override;
  Choice deepen(const Board& board, Budget& budget);
  std::array<int, 12> P{60, 40, 3, 100, 150, 1, 0, 0};

 private:
  enum class Bound : std::uint8_t { lower, upper, exact };

  struct Entry {
    std::uint64_t key = 0;
    std::int16_t score = 0;
    std::uint8_t worth = 0;  ///< The depth.
    std::uint8_t move = move_limit;
    Bound bound = Bound::exact;
  };

  /// A position in the tree, with its estimate.
  struct Node {
    Board board;
    int estimate = 0;
  };

  class Children;

  Node visit(const Board& board, Budget& budget);
  int search(const Node& node, int depth, int alpha, int beta, Budget& budget);
  int search_frontier(const Board& board, int beta, Budget& budget);
  Choice search_moves(const Node& node, int first, int depth, int alpha, int beta, Budget& budget);

  Evaluator evaluator_;
  HashTable<Entry> table_;
  std::array<std::array<int, move_limit>, 2> history_{};
};

}  // namespace tictactoe::ultimate
