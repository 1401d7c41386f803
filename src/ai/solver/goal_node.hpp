#pragma once

#include "ai/solver/goal_state.hpp"

namespace tictactoe {

/// A position in which the order of the moves does not matter, reduced to the lines that can still be made in
/// time. It is a node of ProofSearch; docs/solver.md says why each cut is sound.
class GoalNode : public GoalState {
 public:
  /// With more cells than this in play, a search seldom ends.
  static constexpr int most_cells = 42;

  void start(std::span<const Goal> mover, std::span<const Goal> waiter, int empty_cells, Query query);
  void follow(const GoalNode& parent, int move);

  [[nodiscard]] std::uint64_t key() const { return key_with(monotone() ? 0 : empty_cells_); }
  [[nodiscard]] std::optional<int> evident() const;
  [[nodiscard]] bool hopeless() const;
  static std::optional<int> simplify(GoalNode& /*simpler*/) { return std::nullopt; }
  void list_moves(std::vector<int>& moves) const;

  /// The cells that are not idle.
  [[nodiscard]] CellSet live_cells() const { return mover_.cells() | waiter_.cells() | spoilers(); }

 private:
  [[nodiscard]] CellSet spoilers() const { return mover_.spoilers() | waiter_.spoilers(); }
  /// Whether a further mark can never harm its owner.
  [[nodiscard]] bool monotone() const { return spoilers() == 0; }
  [[nodiscard]] bool has_idle_cell() const { return empty_cells_ > std::popcount(live_cells()); }

  [[nodiscard]] CellSet answers_to_forks() const;
  void list_free_moves(std::vector<int>& moves) const;
};

}  // namespace tictactoe
