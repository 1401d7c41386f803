#include "ai/solver/goal_solver.hpp"

#include "ai/solver/blockade.hpp"
#include "ai/solver/goal_node.hpp"
#include "ai/solver/proof_search.hpp"

namespace tictactoe {
namespace {

class GoalSolver final : public ProofSearch<GoalGame<GoalNode>> {
 public:
  explicit GoalSolver(std::size_t memory) : ProofSearch(memory - memory / 16), blockade_(memory / 16) {}

 private:
  std::optional<Answer> blockade(bool attacker_moves, Budget& budget) override {
    const Goals goals = plain_goals(attacker_moves);
    if (!Blockade::is_likely(goals)) return std::nullopt;
    std::optional<int> move;
    if (!attacker_moves) {
      move = blockade_.holding_move(goals, budget);
    } else if (blockade_.holds(goals, distinct(goals.cells()), budget)) {
      move = first_of(goals.cells());
    }
    return move ? std::optional(Answer{no_win, game().cell_numbered(*move)}) : std::nullopt;
  }

  /// The goals of the mover or the waiter, as if nothing but a block could spoil them.
  [[nodiscard]] Goals plain_goals(bool of_mover) const {
    std::vector<Goal> plain(game().goals(of_mover).begin(), game().goals(of_mover).end());
    for (Goal& goal : plain) goal.spoilers = 0;
    Goals goals;
    goals.assign(plain, 0, 0, set_capacity);
    return goals;
  }

  /// One of each set of mirror images.
  [[nodiscard]] CellSet distinct(CellSet cells) const {
    for (const int number : EachBit(cells)) {
      const Cell cell = game().cell_numbered(number);
      if (representative(cell) != cell) cells ^= only(number);
    }
    return cells;
  }

  Blockade blockade_;
};

}  // namespace

std::unique_ptr<Solver> make_goal_solver(std::size_t memory) { return std::make_unique<GoalSolver>(memory); }

}  // namespace tictactoe
