#include "ai/solver/goal_node.hpp"

#include <algorithm>

#include "ai/solver/involvement.hpp"
#include "ai/solver/pairing.hpp"

namespace tictactoe {

void GoalNode::start(std::span<const Goal> mover, std::span<const Goal> waiter, int empty_cells,
                     Query query) {
  query_ = query;
  empty_cells_ = empty_cells;
  mover_.assign(mover, 0, 0, (query.plies + 1) / 2);
  waiter_.assign(waiter, 0, 0, query.plies / 2);
}

void GoalNode::follow(const GoalNode& parent, int move) {
  const CellSet taken = pass_turn(parent, move);
  waiter_.assign(parent.mover_.all(), taken, 0, query_.plies / 2);
  if (monotone()) query_.plies = std::min(query_.plies, std::popcount(live_cells()));
}

std::optional<int> GoalNode::evident() const {
  if (waiter_.made()) return query_.won_by(false, 0);
  // One move at most doubles the potential, and the defender can undo all but an unanswered one.
  if (attackers_goals().potential() * (query_.attacker_moves ? 2 : 1) < Goal::full_weight) return no_win;
  if (mover_.last_cells() != 0) return query_.won_by(true, 1);
  if (without_first(waiter_.last_cells()) != 0) return query_.won_by(false, 2);
  return std::nullopt;
}

bool GoalNode::hopeless() const { return query_.attacker_moves && find_pairing(mover_); }

void GoalNode::list_moves(std::vector<int>& moves) const {
  moves.clear();
  if (mover_.last_cells() == 0 && waiter_.last_cells() == 0) return list_free_moves(moves);
  moves.push_back(first_of(mover_.last_cells() != 0 ? mover_.last_cells() : waiter_.last_cells()));
}

/// The moves that do not let the waiter make two threats at once and win by them.
CellSet GoalNode::answers_to_forks() const {
  if (!monotone()) return every_cell;
  CellSet answers = waiter_.fork_stoppers();
  for (const Goal& goal : mover_.all()) answers |= goal.size == 2 ? goal.missing : 0;
  return answers;
}

void GoalNode::list_free_moves(std::vector<int>& moves) const {
  const Involvement involvement(mover_, waiter_);
  const CellSet answers = live_cells() & answers_to_forks();
  // Where nothing answers a fork, every move loses as fast as any other.
  const CellSet candidates = answers != 0 ? answers : live_cells() & ~without_first(live_cells());
  involvement.sort(candidates, moves);

  CellSet earlier = 0;
  std::size_t kept = 0;
  for (int cell : moves) {
    const CellSet plain = only(cell) & ~spoilers();
    if (plain == 0 || (involvement.companions(cell) & earlier) == 0) moves[kept++] = cell;
    earlier |= plain;
  }
  moves.resize(kept);
  if (earlier == 0 && has_idle_cell()) moves.push_back(idle_move);
}

}  // namespace tictactoe
