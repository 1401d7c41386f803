#include "ai/solver/blockade.hpp"

#include <map>

#include "ai/solver/pairing.hpp"
#include "support/catch.hpp"
#include "support/positions.hpp"

namespace tictactoe {
namespace {

constexpr int cell_count = 11;

/// Plain minimax of a game in which the attacker makes goals and the defender only blocks.
class MakerBreaker {
 public:
  explicit MakerBreaker(const std::vector<Goal>& goals) : goals_(goals) {}

  bool attacker_wins(CellSet attacked, CellSet blocked, bool attacker_moves) {
    const auto is_made = [&](const Goal& goal) { return (goal.missing & ~attacked) == 0; };
    const auto is_open = [&](const Goal& goal) { return (goal.missing & blocked) == 0; };
    if (std::ranges::any_of(goals_, is_made)) return true;
    if (std::ranges::none_of(goals_, is_open)) return false;
    const auto key = std::tuple(attacked, blocked, attacker_moves);
    if (const auto found = known_.find(key); found != known_.end()) return found->second;
    for (const int cell : EachBit((only(cell_count) - 1) & ~attacked & ~blocked)) {
      const bool wins = attacker_moves ? attacker_wins(attacked | only(cell), blocked, false)
                                       : attacker_wins(attacked, blocked | only(cell), true);
      if (wins == attacker_moves) return known_[key] = wins;
    }
    return known_[key] = !attacker_moves;
  }

 private:
  const std::vector<Goal>& goals_;
  std::map<std::tuple<CellSet, CellSet, bool>, bool> known_;
};

std::vector<Goal> random_goals(Random& random) {
  std::vector<Goal> goals(6 + random.below(9));
  for (Goal& goal : goals) {
    goal.size = 3 + random.below(2);
    while (std::popcount(goal.missing) < goal.size) goal.missing |= only(random.below(cell_count));
  }
  return goals;
}

TEST_CASE("a blockade holds only where brute force finds no win for the attacker") {
  Random random(3);
  Blockade blockade(0);
  std::uint64_t nodes = 0;
  Budget budget(Limits::of_nodes(Limits::most_nodes), nodes);
  int searched = 0;
  int broken = 0;
  for (int round = 0; round < 80; ++round) {
    const std::vector<Goal> list = random_goals(random);
    Goals goals;
    goals.assign(list, 0, 0, cell_count);
    MakerBreaker truth(list);
    const bool holds = blockade.holds(goals, every_cell, budget);
    const bool paired = find_pairing(goals, set_capacity).has_value();
    if (holds || paired) CHECK(!truth.attacker_wins(0, 0, true));
    if (const auto move = blockade.holding_move(goals, budget))
      CHECK(!truth.attacker_wins(0, only(*move), true));
    searched += holds && !paired ? 1 : 0;
    broken += holds ? 0 : 1;
  }
  CHECK(searched > 10);
  CHECK(broken > 10);
}

}  // namespace
}  // namespace tictactoe
