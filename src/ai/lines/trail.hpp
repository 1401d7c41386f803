#pragma once

#include <atomic>

#include "ai/lines/proof_table.hpp"

namespace tictactoe::lines {

/// The positions that one thread of a threat search is inside, by the plies that are left. The other threads
/// keep out of them where they have a choice, and call it back from any that they prove.
class Trail {
 public:
  void enter(int plies, std::uint64_t key) { keys_[plies].store(key, std::memory_order_relaxed); }
  void leave(int plies) {
    enter(plies, 0);
    if (const int proven = proven_.load(std::memory_order_relaxed); proven != 0 && proven <= plies)
      proven_ = 0;
  }
  /// Whether another thread has proven the position with so many plies left, or one before it.
  [[nodiscard]] bool is_needless(int plies) const { return proven_.load(std::memory_order_relaxed) >= plies; }

  // For the other threads.
  [[nodiscard]] bool passes(int plies, std::uint64_t key) const {
    return keys_[plies].load(std::memory_order_relaxed) == key;
  }
  void hear_of_win(int plies, std::uint64_t key) {
    if (passes(plies, key) && !is_needless(plies)) proven_ = plies;
  }

 private:
  std::atomic<int> proven_ = 0;
  std::array<std::atomic<std::uint64_t>, longest_win + 1> keys_{};
};

}  // namespace tictactoe::lines
