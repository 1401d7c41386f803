#pragma once

#include "ai/solver/goals.hpp"
#include "ai/solver/solver.hpp"

namespace tictactoe {

/// The move to any idle cell, which is one that no goal mentions.
inline constexpr int idle_move = set_capacity;

/// Turns a position into goals over numbered cells, and the numbers back into cells.
class GoalBoard {
 public:
  /// False if too many cells matter.
  bool load(const Position& position);

  [[nodiscard]] std::span<const Goal> goals(bool of_mover) const { return of_mover ? mover_ : waiter_; }
  [[nodiscard]] int empty_cells() const { return static_cast<int>(empty_.size()); }
  [[nodiscard]] int numbered_cells() const { return static_cast<int>(cells_.size()); }
  [[nodiscard]] Cell cell_numbered(int number) const { return cells_[number]; }
  /// The most central empty cell that is not among these.
  [[nodiscard]] Cell idle_cell(CellSet live) const;

 private:
  static constexpr int unnumbered = -1;

  [[nodiscard]] bool overflowed() const { return cells_.size() > set_capacity; }
  void number_cells();
  CellSet set_of(Cell cell);
  void add_goal(const Position& position, Mark side, Cell first, Cell step);

  Rules rules_;
  std::vector<Cell> empty_;
  std::vector<Cell> cells_;   ///< By number.
  std::vector<int> numbers_;  ///< By index on the board.
  std::vector<Goal> mover_;
  std::vector<Goal> waiter_;
};

/// A game of lines, as ProofSearch needs it.
template <class LineNode>
class GoalGame : public GoalBoard {
 public:
  using Node = LineNode;

  [[nodiscard]] int longest() const { return empty_cells(); }
  [[nodiscard]] bool promising() const {
    return std::min(empty_cells(), numbered_cells()) <= Node::most_cells;
  }
  void set_root(Node& root, Query query) const {
    root.start(goals(true), goals(false), empty_cells(), query);
  }
  [[nodiscard]] Cell cell_of(const Node& root, int move) const {
    return move == idle_move ? idle_cell(root.live_cells()) : cell_numbered(move);
  }
};

}  // namespace tictactoe
