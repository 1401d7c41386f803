#include "ai/solver/goals.hpp"

#include <array>

#include "ai/hash_table.hpp"

namespace tictactoe {

void Goals::assign(std::span<const Goal> goals, CellSet own, CellSet other, int moves_left) {
  if (goals_.size() < goals.size()) goals_.resize(goals.size());
  std::size_t count = 0;
  for (const Goal& goal : goals) {
    const int size = goal.size - static_cast<int>((goal.missing & own) != 0);
    goals_[count] = {goal.missing & ~own, goal.spoilers & ~other, size};
    // Counted without a branch, which could not be predicted.
    const CellSet ruined = (goal.missing & other) | (goal.spoilers & own);
    count += static_cast<std::size_t>(ruined == 0) & static_cast<std::size_t>(size <= moves_left);
  }
  count_ = count;
  sum_up();
}

void Goals::assign_minimal(std::span<const Goal> goals, CellSet own, int moves_left) {
  if (goals_.size() <= goals.size()) goals_.resize(goals.size() + 1);
  std::size_t shortened = 0;
  for (const Goal& goal : goals) {
    goals_[shortened] = {goal.missing & ~own, 0, goal.size - 1};
    shortened += static_cast<std::size_t>((goal.missing & own) != 0) &
                 static_cast<std::size_t>(goal.size <= moves_left + 1);
  }
  std::size_t count = shortened;
  for (const Goal& goal : goals) {
    auto kept = static_cast<std::size_t>((goal.missing & own) == 0) &
                static_cast<std::size_t>(goal.size <= moves_left);
    for (const Goal& nearer : std::span(goals_).first(shortened))
      kept &= static_cast<std::size_t>(!goal.holds(nearer));
    goals_[count] = goal;
    count += kept;
  }
  count_ = count;
  sum_up();
}

void Goals::sum_up() {
  made_ = false;
  cells_ = spoilers_ = last_cells_ = hash_ = 0;
  potential_ = 0;
  for (const Goal& goal : all()) {
    made_ |= goal.size == 0;
    cells_ |= goal.missing;
    spoilers_ |= goal.spoilers;
    last_cells_ |= goal.size == 1 ? goal.missing : 0;
    potential_ += goal.weight();
    hash_ += scrambled(goal.spoilers == 0 ? goal.missing : goal.missing + scrambled(goal.spoilers));
  }
}

CellSet Goals::fork_stoppers() const {
  std::array<CellSet, set_capacity> partners{};
  CellSet starts = 0;
  for (const Goal& goal : all()) {
    if (goal.size != 2) continue;
    for (int cell : EachBit(goal.missing)) partners[cell] |= goal.missing;
    starts |= goal.missing;
  }
  CellSet answers = every_cell;
  for (int start : EachBit(starts)) {
    const CellSet fork = partners[start];
    const CellSet beyond_two = without_first(without_first(fork));
    if (beyond_two != 0) answers &= without_first(beyond_two) == 0 ? fork : only(start);
  }
  return answers;
}

}  // namespace tictactoe
