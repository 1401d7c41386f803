#include "ai/variants/misere/solver.hpp"

#include "ai/solver/goal_state.hpp"
#include "ai/solver/pairing.hpp"
#include "ai/solver/proof_search.hpp"

// A side's goals are here the lines that it must avoid, and its traps are the cells that would complete one.
// docs/solver.md says why each cut is sound.

namespace tictactoe {
namespace {

/// How much the mover minds a mark in a goal, by the goal's size. They decide only the order of the moves.
using Weights = std::array<int, Rules::max_line + 1>;
constexpr Weights own_weights{0, 0, 80, 28, 10, 4, 2};
constexpr Weights defenders_weights{0, 128, 32, 16, 8, 4, 2};
constexpr Weights attackers_weights{0, 24, 6, 3, 2, 1, 1};

/// How much each cell would cost the mover, and which other cells are at least as bad.
class Drawbacks {
 public:
  explicit Drawbacks(CellSet cells) {
    for (const int cell : EachBit(cells)) {
      costs_[cell] = 0;
      worse_[cell] = every_cell;
    }
  }

  /// A move brings the mover's own goals nearer, and frees the waiter of its goals.
  void add(const Goals& goals, const Weights& weights) {
    std::array<CellSet, set_capacity> partners;
    CellSet paired = 0;
    for (const Goal& goal : goals.all()) {
      if (goal.size != 2) continue;
      for (const int cell : EachBit(goal.missing))
        partners[cell] = ((paired & only(cell)) != 0 ? partners[cell] : 0) | goal.missing;
      paired |= goal.missing;
    }
    for (const Goal& goal : goals.all()) {
      for (const int cell : EachBit(goal.missing)) {
        CellSet as_near = goal.missing | goals.last_cells();
        for (const int other : EachBit(goal.missing & paired & ~only(cell))) as_near |= partners[other];
        worse_[cell] &= as_near;
        costs_[cell] += weights[goal.size];
      }
    }
  }

  /// Lists the cheapest first, and leaves out each that is no better than an earlier one.
  void list(CellSet cells, std::vector<int>& moves) const {
    while (cells != 0) {
      int cheapest = INT32_MAX;
      for (const int cell : EachBit(cells)) cheapest = std::min(cheapest, costs_[cell] * set_capacity + cell);
      moves.push_back(cheapest % set_capacity);
      cells &= ~worse_[moves.back()];
    }
  }

 private:
  std::array<int, set_capacity> costs_;
  std::array<CellSet, set_capacity> worse_;
};

class MisereNode : public GoalState {
 public:
  /// With more cells than this in play, a search seldom ends.
  static constexpr int most_cells = 25;

  void start(std::span<const Goal> mover, std::span<const Goal> waiter, int empty_cells, Query query) {
    query_ = query;
    empty_cells_ = empty_cells;
    mover_.assign(minimal(mover), 0, 0, (query.plies + 1) / 2);
    waiter_.assign(minimal(waiter), 0, 0, query.plies / 2);
  }

  void follow(const MisereNode& parent, int move) {
    const CellSet taken = pass_turn(parent, move);
    waiter_.assign_minimal(parent.mover_.all(), taken, query_.plies / 2);
  }

  [[nodiscard]] CellSet live_cells() const { return mover_.cells() | waiter_.cells(); }
  [[nodiscard]] std::uint64_t key() const { return key_with(empty_cells_); }

  [[nodiscard]] std::optional<int> evident() const {
    if (waiter_.made()) return query_.won_by(true, 0);
    // One move at most doubles the potential, and the defender can undo all but an unanswered one.
    const bool attacker_moves_last = query_.attacker_moves == (empty_cells_ % 2 == 1);
    if (defenders_goals().potential() * (attacker_moves_last ? 1 : 2) < Goal::full_weight) return no_win;
    if (std::popcount(mover_.last_cells()) == empty_cells_) return query_.won_by(false, 1);
    return std::nullopt;
  }

  [[nodiscard]] bool hopeless() const { return one_sided() && find_pairing(defenders_goals()); }

  std::optional<int> simplify(MisereNode& simpler) const {
    // The attacker leaves the defender's traps alone, and wins if it can outlast the other cells.
    CellSet traps = defenders_goals().last_cells();
    int others = empty_cells_ - std::popcount(traps);
    if ((others % 2 == 1) != query_.attacker_moves) {  // The attacker will have to take one.
      traps = without_first(traps);
      ++others;
    }
    if (traps != 0 && others < query_.plies) {
      simpler.isolate(attackers_goals(), traps, others, {!query_.attacker_moves, others});
      return others + 1;
    }
    // After the defender's move this would only ask again what was asked before it.
    if (one_sided() || query_.attacker_moves) return std::nullopt;
    simpler.isolate(defenders_goals(), 0, empty_cells_, query_);
    return no_win;
  }

  void list_moves(std::vector<int>& moves) const {
    moves.clear();
    if (empty_cells_ > std::popcount(live_cells())) return moves.push_back(idle_move);
    Drawbacks drawbacks(live_cells());
    drawbacks.add(mover_, own_weights);
    drawbacks.add(waiter_, query_.attacker_moves ? defenders_weights : attackers_weights);
    const CellSet safe = live_cells() & ~mover_.last_cells();
    drawbacks.list(safe != 0 ? safe : live_cells(), moves);
  }

 private:
  /// Those that hold no other.
  static std::vector<Goal> minimal(std::span<const Goal> goals) {
    std::vector<Goal> kept;
    for (const Goal& goal : goals) {
      if (std::ranges::any_of(kept, [&](const Goal& other) { return goal.holds(other); })) continue;
      std::erase_if(kept, [&](const Goal& other) { return other.holds(goal); });
      kept.push_back(goal);
    }
    return kept;
  }

  [[nodiscard]] bool one_sided() const { return attackers_goals().all().empty(); }

  /// Becomes the game in which only the defender has goals: these, less the ones through `absent` cells.
  void isolate(const Goals& goals, CellSet absent, int empty_cells, Query query) {
    query_ = query;
    empty_cells_ = empty_cells;
    const int moves_left = (query.plies + (query.attacker_moves ? 0 : 1)) / 2;
    (query.attacker_moves ? waiter_ : mover_).assign(goals.all(), 0, absent, moves_left);
    (query.attacker_moves ? mover_ : waiter_).assign({}, 0, 0, 0);
  }
};

}  // namespace

std::unique_ptr<Solver> make_misere_solver(std::size_t memory) {
  return std::make_unique<ProofSearch<GoalGame<MisereNode>>>(memory);
}

}  // namespace tictactoe
