#pragma once

#include <algorithm>
#include <bit>

#include "ai/geometry.hpp"
#include "ai/hash_table.hpp"
#include "ai/solver/solver.hpp"

namespace tictactoe {

/// Answers Queries by a depth-first search in which the attacker needs one winning move and the defender
/// one that holds. A Game has `load(position)`, the Survey's `longest()` and `promising()`, `set_root(node,
/// query)`, `cell_of(root, move)` and a Node:
///
///     query(), key()        what is asked here, and a hash of all else that decides the answer
///     evident()             the answer, if one look shows it
///     hopeless()            a costlier test that the attacker cannot win
///     simplify(simpler)     may set up a smaller game, and give the answer if that game's attacker fails
///     list_moves(moves)     moves below 255, the likeliest first, among which is a best one
///     follow(parent, move)  becomes the node after a move
template <class Game>
class ProofSearch : public Solver {
 public:
  explicit ProofSearch(std::size_t memory) : table_(memory) {}

 protected:
  using Node = typename Game::Node;

  [[nodiscard]] const Game& game() const { return game_; }
  /// The same cell for all the moves that are mirror images in the loaded position.
  [[nodiscard]] Cell representative(Cell move) const {
    return symmetries_ ? symmetries_->representative(move) : move;
  }

 private:
  static constexpr std::uint8_t no_move = 255;

  struct Entry {
    std::uint64_t key = 0;
    std::int16_t wins_within = no_win;
    std::int16_t fails_within = -1;
    std::uint8_t move = no_move;  ///< The last to have got its way here.
    std::uint8_t worth = 0;       ///< The logarithm of the nodes that it took.
  };

  struct Frame {
    Node node;
    std::vector<int> moves;
  };

  std::optional<Survey> load(const Position& position) override {
    if (!game_.load(position)) return std::nullopt;
    symmetries_.emplace(position);
    return Survey{game_.longest(), game_.promising()};
  }

  std::optional<Answer> ask(Query query, Budget& budget) override {
    Frame& root = frame(0);
    game_.set_root(root.node, query);
    list_distinct_moves(root);
    Entry entry;
    entry.move = root.moves.front();
    const int plies = try_moves(0, entry, budget);
    if (plies == no_win && budget.spent()) return std::nullopt;
    return Answer{plies, game_.cell_of(root.node, entry.move)};
  }

  void list_distinct_moves(Frame& root) const {
    root.node.list_moves(root.moves);
    if (!symmetries_ || symmetries_->none()) return;
    std::vector<Cell> seen;
    std::vector<int> distinct;
    for (int move : root.moves) {
      const Cell cell = representative(game_.cell_of(root.node, move));
      if (std::ranges::count(seen, cell) == 0) distinct.push_back(move);
      seen.push_back(cell);
    }
    root.moves = distinct;
  }

  /// The length of a win within the node's limit, or no_win, which means nothing once the budget is spent.
  int search(std::size_t ply, Budget& budget) {
    if (!budget.spend()) return no_win;
    const std::uint64_t start = budget.nodes();
    auto& [node, moves] = *frames_[ply];
    if (const auto plies = node.evident()) return *plies;

    const int limit = node.query().plies;
    Entry entry = table_.find(node.key());
    if (entry.wins_within <= limit) return entry.wins_within;
    if (entry.fails_within >= limit) return no_win;

    const std::optional<int> deduced = deduce(ply, budget);
    int plies = deduced.value_or(no_win);
    if (!deduced) {
      node.list_moves(moves);
      const auto known = std::ranges::find(moves, entry.move);
      if (known != moves.end()) std::rotate(moves.begin(), known, known + 1);
      plies = try_moves(ply, entry, budget);
    }
    if (plies != no_win) {
      entry.wins_within = plies;
    } else if (!budget.spent()) {
      entry.fails_within = limit;
    }
    entry.worth = std::max<int>(entry.worth, std::bit_width(budget.nodes() - start));
    table_.store(entry);
    return plies;
  }

  /// The answer, if it follows without a look at the moves.
  std::optional<int> deduce(std::size_t ply, Budget& budget) {
    const Node& node = frames_[ply]->node;
    if (node.hopeless()) return no_win;
    const std::optional<int> implied = node.simplify(frame(ply + 1).node);
    return implied && search(ply + 1, budget) == no_win && !budget.spent() ? implied : std::nullopt;
  }

  /// As search(); notes in `entry` the move with which the side to move gets its way.
  int try_moves(std::size_t ply, Entry& entry, Budget& budget) {
    Node& child = frame(ply + 1).node;
    const auto& [node, moves] = *frames_[ply];
    const bool attacking = node.query().attacker_moves;
    int longest = 0;
    for (int move : moves) {
      child.follow(node, move);
      const int plies = search(ply + 1, budget);
      const bool wins = plies != no_win;
      if (wins == attacking || budget.spent()) {
        entry.move = move;
        return wins && attacking ? plies + 1 : no_win;
      }
      longest = std::max(longest, plies + 1);
    }
    return attacking ? no_win : longest;
  }

  Frame& frame(std::size_t ply) {
    if (ply == frames_.size()) frames_.push_back(std::make_unique<Frame>());
    return *frames_[ply];
  }

  Game game_;
  std::optional<Symmetries> symmetries_;
  HashTable<Entry> table_;
  std::vector<std::unique_ptr<Frame>> frames_;
};

}  // namespace tictactoe
