#pragma once

#include "ai/solver/goals.hpp"
#include "ai/solver/solver.hpp"

namespace tictactoe {

/// A position in which the order of the moves does not matter, reduced to the lines that can still be made in
/// time. It is a node of ProofSearch; docs/solver.md says why each cut is sound.
class GoalNode {
 public:
  /// The move to any idle cell, which is one that no goal mentions.
  static constexpr int idle_move = set_capacity;

  void start(std::span<const Goal> mover, std::span<const Goal> waiter, int empty_cells, bool misere,
             Query query);
  void follow(const GoalNode& parent, int move);

  [[nodiscard]] Query query() const { return query_; }
  [[nodiscard]] std::uint64_t key() const;
  [[nodiscard]] std::optional<int> evident() const;
  [[nodiscard]] bool hopeless() const;
  std::optional<int> simplify(GoalNode& simpler) const;
  void list_moves(std::vector<int>& moves) const;

  /// The cells that are not idle.
  [[nodiscard]] CellSet live_cells() const { return mover_.cells() | waiter_.cells() | spoilers(); }

 private:
  [[nodiscard]] CellSet spoilers() const { return mover_.spoilers() | waiter_.spoilers(); }
  /// Whether a further mark can never harm its owner.
  [[nodiscard]] bool monotone() const { return !misere_ && spoilers() == 0; }
  [[nodiscard]] bool has_idle_cell() const { return empty_cells_ > std::popcount(live_cells()); }
  /// The goals that win for the attacker when one is made.
  [[nodiscard]] const Goals& decisive() const { return query_.attacker_moves != misere_ ? mover_ : waiter_; }
  [[nodiscard]] const Goals& attackers_goals() const { return query_.attacker_moves ? mover_ : waiter_; }
  /// The answer, given that the mover or the waiter wins in so many plies.
  [[nodiscard]] int won_by(bool mover, int plies) const {
    return mover == query_.attacker_moves ? plies : no_win;
  }

  [[nodiscard]] bool potential_too_low() const;
  void isolate(const Goals& goals, CellSet absent, int empty_cells, Query query);
  [[nodiscard]] CellSet answers_to_forks() const;
  void list_making_moves(std::vector<int>& moves) const;
  void list_avoiding_moves(std::vector<int>& moves) const;

  Goals mover_;
  Goals waiter_;
  Query query_;
  int empty_cells_ = 0;
  bool misere_ = false;
};

}  // namespace tictactoe
