#include "ai/solver/goal_node.hpp"

#include <algorithm>
#include <functional>

#include "ai/hash_table.hpp"
#include "ai/solver/involvement.hpp"
#include "ai/solver/pairing.hpp"

namespace tictactoe {
namespace {

constexpr int pairing_slack = 2;

}  // namespace

void GoalNode::start(std::span<const Goal> mover, std::span<const Goal> waiter, int empty_cells, bool misere,
                     Query query) {
  query_ = query;
  empty_cells_ = empty_cells;
  misere_ = misere;
  mover_.assign(mover, 0, 0, (query.plies + 1) / 2);
  waiter_.assign(waiter, 0, 0, query.plies / 2);
}

void GoalNode::follow(const GoalNode& parent, int move) {
  const CellSet taken = move == idle_move ? 0 : only(move);
  query_ = parent.query_.next();
  empty_cells_ = parent.empty_cells_ - 1;
  misere_ = parent.misere_;
  mover_.assign(parent.waiter_.all(), 0, taken, (query_.plies + 1) / 2);
  waiter_.assign(parent.mover_.all(), taken, 0, query_.plies / 2);
  if (monotone()) query_.plies = std::min(query_.plies, std::popcount(live_cells()));
}

std::uint64_t GoalNode::key() const {
  const int waiting_moves = monotone() ? 0 : empty_cells_;
  const int circumstances = 2 * waiting_moves + (query_.attacker_moves ? 2 : 1);
  return scrambled(mover_.hash() + scrambled(waiter_.hash() + scrambled(~circumstances)));
}

std::optional<int> GoalNode::evident() const {
  if (waiter_.made()) return won_by(misere_, 0);
  if (potential_too_low()) return no_win;
  if (misere_) {
    if (std::popcount(mover_.last_cells()) == empty_cells_) return won_by(false, 1);
  } else {
    if (mover_.last_cells() != 0) return won_by(true, 1);
    if (without_first(waiter_.last_cells()) != 0) return won_by(false, 2);
  }
  return std::nullopt;
}

bool GoalNode::potential_too_low() const {
  // One move at most doubles the potential, and the defender can undo all but an unanswered one.
  const bool attacker_moves_last = query_.attacker_moves == (empty_cells_ % 2 == 1);
  const bool unanswered_move = misere_ ? !attacker_moves_last : query_.attacker_moves;
  return decisive().potential() * (unanswered_move ? 2 : 1) < Goal::full_weight;
}

bool GoalNode::hopeless() const {
  const bool worth_a_try = misere_ ? attackers_goals().all().empty() : query_.attacker_moves;
  return worth_a_try && find_pairing(decisive(), pairing_slack);
}

std::optional<int> GoalNode::simplify(GoalNode& simpler) const {
  if (!misere_) return std::nullopt;
  // The attacker leaves the defender's last cells alone, and wins if it can outlast the other cells.
  CellSet traps = decisive().last_cells();
  int others = empty_cells_ - std::popcount(traps);
  if ((others % 2 == 1) != query_.attacker_moves) {  // The attacker will have to take one.
    traps = without_first(traps);
    ++others;
  }
  if (traps != 0 && others < query_.plies) {
    simpler.isolate(attackers_goals(), traps, others, {!query_.attacker_moves, others});
    return others + 1;
  }
  if (attackers_goals().all().empty()) return std::nullopt;
  simpler.isolate(decisive(), 0, empty_cells_, query_);
  return no_win;
}

/// Becomes the misère game in which only the defender has goals to avoid: these, less the ones through
/// `absent` cells.
void GoalNode::isolate(const Goals& goals, CellSet absent, int empty_cells, Query query) {
  query_ = query;
  empty_cells_ = empty_cells;
  misere_ = true;
  const int moves_left = (query.plies + (query.attacker_moves ? 0 : 1)) / 2;
  (query.attacker_moves ? waiter_ : mover_).assign(goals.all(), 0, absent, moves_left);
  (query.attacker_moves ? mover_ : waiter_).assign({}, 0, 0, 0);
}

void GoalNode::list_moves(std::vector<int>& moves) const {
  moves.clear();
  if (misere_) {
    list_avoiding_moves(moves);
  } else if (mover_.last_cells() != 0 || waiter_.last_cells() != 0) {
    moves.push_back(first_of(mover_.last_cells() != 0 ? mover_.last_cells() : waiter_.last_cells()));
  } else {
    list_making_moves(moves);
  }
}

/// The moves that do not let the waiter make two threats at once and win by them.
CellSet GoalNode::answers_to_forks() const {
  if (!monotone()) return every_cell;
  CellSet answers = waiter_.fork_stoppers();
  for (const Goal& goal : mover_.all()) answers |= goal.size == 2 ? goal.missing : 0;
  return answers;
}

void GoalNode::list_making_moves(std::vector<int>& moves) const {
  const Involvement involvement(mover_, waiter_);
  const CellSet answers = live_cells() & answers_to_forks();
  // Where nothing answers a fork, every move loses as fast as any other.
  const CellSet candidates = answers != 0 ? answers : live_cells() & ~without_first(live_cells());
  involvement.sort(candidates, moves, std::greater());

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

void GoalNode::list_avoiding_moves(std::vector<int>& moves) const {
  if (has_idle_cell()) return moves.push_back(idle_move);
  const Involvement involvement(mover_, waiter_);
  const CellSet safe = live_cells() & ~mover_.last_cells();
  involvement.sort(safe != 0 ? safe : live_cells(), moves, std::less());

  CellSet worse = 0;
  std::size_t kept = 0;
  for (int cell : moves) {
    if ((worse & only(cell)) == 0) moves[kept++] = cell;
    worse |= involvement.companions(cell);
  }
  moves.resize(kept);
}

}  // namespace tictactoe
