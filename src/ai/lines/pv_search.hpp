#pragma once

#include "ai/hash_table.hpp"
#include "ai/lines/move_order.hpp"
#include "ai/searcher.hpp"

namespace tictactoe::lines {

/// A win in n plies scores `win_score` - n. Estimates stay within `sure_score`.
inline constexpr int win_score = 30000;
inline constexpr int sure_score = 3000;

/// Principal-variation search, deepened step by step and guided by the network.
class PvSearch {
 public:
  PvSearch(Board& board, std::size_t memory, const Weights& weights = tuned_weights(),
           const Selectivity& selectivity = {});
  PvSearch(const PvSearch&) = delete;
  PvSearch& operator=(const PvSearch&) = delete;

  /// The best move on a board that somebody can still win. A forced one comes at once, without a score,
  /// unless the task needs one.
  ScoredMove best_move(Budget& budget, const Task& task = {});
  /// Shares the table of a search on another thread, which is about to look at the same position.
  void assist(const PvSearch& leader) {
    table_ = leader.table_;
    searches_ = leader.searches_;
  }
  /// What best_move() has found.
  Progress progress();

 private:
  enum Bound : std::uint8_t { no_bound, upper_bound, lower_bound, both_bounds };
  static constexpr std::int16_t no_score = -sure_score;

  struct Entry {
    std::uint64_t key = 0;
    std::int64_t score : 16 = 0;  ///< Wins count their plies from this position.
    std::int64_t static_eval : 13 = no_score;
    std::int64_t move : 10 = no_spot;
    std::uint64_t bound : 2 = no_bound;
    std::uint64_t depth : 11 = 0;
    std::uint64_t worth : 12 = 0;  ///< Grows with the depth, and from search to search.
  };
  struct Node {
    int alpha;
    int beta;
    int depth;
    int ply;
    Spot hint = no_spot;    ///< The move to try first.
    Spot banned = no_spot;  ///< A move to leave out, to see how good the rest are.
    int extension = 0;      ///< More depth for the hint.
    int static_eval = 0;    ///< The network's score.

    [[nodiscard]] bool is_pv() const { return beta - alpha > 1; }
  };

  [[nodiscard]] Spot five_to_take() const;
  [[nodiscard]] Spots root_moves(const Task& task) const;
  [[nodiscard]] Spot obvious_move() const;
  Spot likeliest_move();
  void age_table();
  void search_root(int depth);
  int search(Node node);
  [[nodiscard]] std::optional<int> evident_score(int ply) const;
  std::optional<int> score_without_moves(const Node& node, const Entry& known);
  int singular_extension(const Node& node, const Entry& known);
  ScoredMove search_moves(Node node);
  [[nodiscard]] bool too_late(const Node& node, int tried, int gap, int best_score) const;
  int search_root_move(Node node, MoveOrder::Move move, int tried);
  int search_move(const Node& node, MoveOrder::Move move, int tried);
  [[nodiscard]] int cost(Spot move) const;
  void remember(const Node& node, ScoredMove best, Bound bound);

  Board& board_;
  Selectivity selectivity_;
  Evaluator evaluator_;
  History history_;
  std::size_t memory_;
  std::shared_ptr<HashTable<Entry>> table_;
  int searches_ = 0;  ///< Since the table was new.
  Budget* budget_ = nullptr;
  const Task* task_ = nullptr;
  Spots root_moves_;
  ScoredMove best_;
  int root_depth_ = 0;
  int finished_depth_ = 0;
};

}  // namespace tictactoe::lines
