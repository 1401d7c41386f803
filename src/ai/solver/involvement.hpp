#pragma once

#include <algorithm>
#include <array>

#include "ai/solver/goals.hpp"

namespace tictactoe {

/// How the cells take part in the goals of one side or both.
class Involvement {
 public:
  explicit Involvement(const Goals& goals) {
    companions_.fill(every_cell);
    add(goals);
  }
  Involvement(const Goals& mover, const Goals& waiter) : Involvement(mover) { add(waiter); }

  /// The cells that lie in every goal that this one lies in.
  [[nodiscard]] CellSet companions(int cell) const { return companions_[cell]; }

  /// Lists `cells` by their goals' weight, the heaviest first.
  void sort(CellSet cells, std::vector<int>& list) const {
    for (int cell : EachBit(cells)) list.push_back(weights_[cell] * set_capacity + cell);
    std::ranges::sort(list, std::greater());
    for (int& each : list) each %= set_capacity;
  }

 private:
  void add(const Goals& goals) {
    for (const Goal& goal : goals.all()) {
      for (int cell : EachBit(goal.missing)) {
        weights_[cell] += goal.weight();
        companions_[cell] &= goal.missing;
      }
    }
  }

  std::array<int, set_capacity> weights_{};
  std::array<CellSet, set_capacity> companions_;
};

}  // namespace tictactoe
