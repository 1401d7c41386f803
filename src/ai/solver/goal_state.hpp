#pragma once

#include "ai/hash_table.hpp"
#include "ai/solver/goal_game.hpp"

namespace tictactoe {

/// What the nodes of every game of lines hold: each side's goals, and the question that is asked of them.
class GoalState {
 public:
  [[nodiscard]] Query query() const { return query_; }

 protected:
  [[nodiscard]] const Goals& attackers_goals() const { return query_.attacker_moves ? mover_ : waiter_; }
  [[nodiscard]] const Goals& defenders_goals() const { return query_.attacker_moves ? waiter_ : mover_; }

  /// `waiting_moves` is the number of empty cells, or 0 where that makes no difference.
  [[nodiscard]] std::uint64_t key_with(int waiting_moves) const {
    const int circumstances = 2 * waiting_moves + (query_.attacker_moves ? 2 : 1);
    return scrambled(mover_.hash() + scrambled(waiter_.hash() + scrambled(~circumstances)));
  }

  /// Follows `parent` in all but the waiter's goals, and returns the cell that the move takes, if it is in
  /// play.
  CellSet pass_turn(const GoalState& parent, int move) {
    const CellSet taken = move == idle_move ? 0 : only(move);
    query_ = parent.query_.next();
    empty_cells_ = parent.empty_cells_ - 1;
    mover_.assign(parent.waiter_.all(), 0, taken, (query_.plies + 1) / 2);
    return taken;
  }

  Goals mover_;
  Goals waiter_;
  Query query_;
  int empty_cells_ = 0;
};

}  // namespace tictactoe
