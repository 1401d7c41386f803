#include "ai/solver/goals.hpp"

#include <algorithm>
#include <array>
#include <limits>

#include "ai/hash_table.hpp"

namespace tictactoe {
namespace {

/// The two cells of `goal` whose pairing settles the most of `open` and takes least from the rest.
CellSet best_pair(const Goal& goal, std::span<const Goal> open) {
  std::array<CellSet, 32> touching;
  std::array<int, 32> urgency;
  std::size_t count = 0;
  for (const Goal& other : open) {
    touching[count] = other.missing;
    urgency[count] = other.weight();
    count += (other.missing & goal.missing) != 0 ? 1 : 0;
  }
  CellSet best = 0;
  int best_gain = std::numeric_limits<int>::min();
  for (CellSet firsts = goal.missing; firsts != 0; firsts = without_first(firsts)) {
    for (int second : EachBit(without_first(firsts))) {
      const CellSet pair = only(first_of(firsts)) | only(second);
      int gain = 0;
      for (std::size_t other = 0; other < count; ++other) {
        const CellSet shared = touching[other] & pair;
        gain += urgency[other] * (2 * static_cast<int>(shared == pair) - static_cast<int>(shared != 0));
      }
      if (gain > best_gain) {
        best = pair;
        best_gain = gain;
      }
    }
  }
  return best;
}

}  // namespace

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

bool Goals::can_be_paired() const {
  std::array<Goal, 32> open;
  // A pair seldom serves more than one goal, so the search is futile where cells are scarce.
  if (count_ >= open.size() || 3 * static_cast<int>(count_) > 2 * std::popcount(cells_) + 2) return false;
  std::ranges::copy(all(), open.begin());
  for (std::span<Goal> left(open.data(), count_); !left.empty();) {
    const Goal tightest = *std::ranges::min_element(left, {}, &Goal::size);
    if (tightest.size < 2) return false;
    const CellSet pair = best_pair(tightest, left);
    std::size_t kept = 0;
    for (const Goal goal : left) {
      const CellSet shared = goal.missing & pair;
      left[kept] = {goal.missing & ~pair, 0, goal.size - static_cast<int>(shared != 0)};
      kept += shared == pair ? 0 : 1;
    }
    left = left.first(kept);
  }
  return true;
}

}  // namespace tictactoe
