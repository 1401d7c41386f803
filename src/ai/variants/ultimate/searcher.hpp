#pragma once

#include "ai/searcher.hpp"
#include "ai/variants/ultimate/evaluator.hpp"

namespace tictactoe::ultimate {

/// Principal-variation search over the evaluation. It prunes, so it proves nothing.
class UltimateSearcher final : public Searcher {
 public:
  explicit UltimateSearcher(std::size_t memory, const Weights& weights = tuned_weights());

  Progress choose(const Position& position, Budget& budget, const Task& task) override;
  /// Searches an unfinished game ever deeper, until the budget is spent.
  ScoredMove deepen(const Board& board, Budget& budget, const Task& task = {});

 private:
  static constexpr int no_move = move_limit;

  enum class Bound : std::uint8_t { lower, upper, exact };

  struct Entry {
    std::uint64_t key = 0;
    std::int16_t score = 0;
    std::uint8_t worth = 0;  ///< The depth.
    std::uint8_t move = no_move;
    Bound bound = Bound::exact;

    /// Whether a search would add nothing, or is unlikely to.
    [[nodiscard]] bool settles(int depth, int alpha, int beta) const;
  };

  [[nodiscard]] Progress progress(Board board, ScoredMove best) const;
  ScoredMove search_root(const Evaluator& root, ScoredMove best, int depth, Budget& budget, const Task& task);
  int search(const Evaluator& parent, ScoredMove child, int depth, int alpha, int beta, Budget& budget);
  ScoredMove search_moves(const Evaluator& node, int first, int depth, int alpha, int beta, Budget& budget,
                          const Task* root = nullptr);
  int search_rival(const Evaluator& parent, ScoredMove child, int depth, int reduction, int alpha, int beta,
                   Budget& budget);

  Outlook outlook_;
  std::array<int, move_limit> leanings_{};  ///< The task's, by move.
  HashTable<Entry> table_;
  std::array<std::array<int, move_limit>, 2>
      successes_{};  ///< How well each side's moves have refuted others.
  int finished_depth_ = 0;
};

}  // namespace tictactoe::ultimate
