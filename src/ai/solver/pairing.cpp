#include "ai/solver/pairing.hpp"

#include <algorithm>
#include <array>
#include <limits>

namespace tictactoe {
namespace {

/// Pairs cells greedily, for the goal with the fewest left first.
class Pairer {
 public:
  explicit Pairer(std::span<const Goal> goals) : goals_(goals) {
    for (int goal = 0; goal < std::ssize(goals); ++goal) {
      open_ |= only(goal);
      sizes_[goal] = goals[goal].size;
      by_size_[sizes_[goal]] |= only(goal);
      for (const int cell : EachBit(goals[goal].missing)) through_[cell] |= only(goal);
    }
  }

  std::optional<CellSet> pair_all(CellSet spared) {
    while (open_ != 0) {
      if (((by_size_[0] | by_size_[1]) & open_) != 0) return std::nullopt;
      int size = 2;
      while ((by_size_[size] & open_) == 0) ++size;
      take(best_pair(goals_[first_of(by_size_[size] & open_)].missing & ~paired_, spared));
    }
    return paired_;
  }

 private:
  /// By their places in the list.
  using GoalSet = std::uint64_t;
  static constexpr int spared_cost = 8;

  [[nodiscard]] int weight(GoalSet goals) const {
    int sum = 0;
    for (const int goal : EachBit(goals & open_)) sum += Goal::full_weight >> sizes_[goal];
    return sum;
  }

  /// The two of these cells whose pairing settles the most goals and takes least from the rest.
  [[nodiscard]] CellSet best_pair(CellSet cells, CellSet spared) const {
    std::array<int, set_capacity> costs;
    for (const int cell : EachBit(cells))
      costs[cell] = weight(through_[cell]) + ((spared & only(cell)) != 0 ? spared_cost : 0);
    CellSet best = 0;
    int best_gain = std::numeric_limits<int>::min();
    for (CellSet firsts = cells; firsts != 0; firsts = without_first(firsts)) {
      const int first = first_of(firsts);
      for (const int second : EachBit(without_first(firsts))) {
        const int gain = 3 * weight(through_[first] & through_[second]) - costs[first] - costs[second];
        if (gain > best_gain) best = only(first) | only(second);
        best_gain = std::max(best_gain, gain);
      }
    }
    return best;
  }

  void take(CellSet pair) {
    const GoalSet first = through_[first_of(pair)];
    const GoalSet second = through_[first_of(without_first(pair))];
    paired_ |= pair;
    open_ &= ~(first & second);
    for (const int goal : EachBit((first | second) & open_)) {
      by_size_[sizes_[goal]] ^= only(goal);
      by_size_[--sizes_[goal]] ^= only(goal);
    }
  }

  std::span<const Goal> goals_;
  GoalSet open_ = 0;  ///< Those that have no pair yet.
  CellSet paired_ = 0;
  std::array<GoalSet, set_capacity> through_{};
  std::array<int, most_paired_goals> sizes_;  ///< How many of each goal's cells are unpaired.
  std::array<GoalSet, 8> by_size_{};
};

}  // namespace

std::optional<CellSet> find_pairing(const Goals& goals, int slack, CellSet spared) {
  const std::size_t count = goals.all().size();
  if (count > most_paired_goals || 3 * static_cast<int>(count) > 2 * std::popcount(goals.cells()) + slack)
    return std::nullopt;
  return Pairer(goals.all()).pair_all(spared);
}

}  // namespace tictactoe
