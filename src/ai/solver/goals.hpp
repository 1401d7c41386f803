#pragma once

#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "ai/each_bit.hpp"

namespace tictactoe {

/// A set of empty cells, by their numbers.
using CellSet = std::uint64_t;

inline constexpr int set_capacity = 64;
inline constexpr CellSet every_cell = ~CellSet{0};

constexpr CellSet only(int cell) { return CellSet{1} << static_cast<unsigned>(cell); }
constexpr CellSet without_first(CellSet cells) { return cells & (cells - 1); }
constexpr int first_of(CellSet cells) { return std::countr_zero(cells); }

/// A line that one side could still make.
struct Goal {
  CellSet missing = 0;
  /// Where an overline is no line, the cells at its ends: its side must not take them.
  CellSet spoilers = 0;
  int size = 0;  ///< Of `missing`.

  /// What a made line weighs. Each missing cell halves it.
  static constexpr int full_weight = 64;
  [[nodiscard]] int weight() const { return full_weight >> size; }
  /// Whether it misses every cell that the other does.
  [[nodiscard]] bool holds(const Goal& other) const { return (other.missing & ~missing) == 0; }
};

/// All of one side's goals, and their sums.
class Goals {
 public:
  /// Becomes what is left of `goals` when their owner takes the cells `own` and the other side takes `other`,
  /// and the owner has only so many more moves.
  void assign(std::span<const Goal> goals, CellSet own, CellSet other, int moves_left);

  /// As assign() after the owner takes `own`, but leaves out each goal that cannot be made before one through
  /// that cell is. It takes no account of spoilers.
  void assign_minimal(std::span<const Goal> goals, CellSet own, int moves_left);

  [[nodiscard]] std::span<const Goal> all() const { return {goals_.data(), count_}; }
  [[nodiscard]] bool made() const { return made_; }
  /// The cells that some goal is missing.
  [[nodiscard]] CellSet cells() const { return cells_; }
  [[nodiscard]] CellSet spoilers() const { return spoilers_; }
  /// The cells that make a line at once.
  [[nodiscard]] CellSet last_cells() const { return last_cells_; }
  /// The Erdős-Selfridge potential: the sum of the weights.
  [[nodiscard]] int potential() const { return potential_; }
  [[nodiscard]] std::uint64_t hash() const { return hash_; }

  /// The cells where the other side stops every move that would make two threats at once.
  [[nodiscard]] CellSet fork_stoppers() const;

 private:
  void sum_up();

  std::vector<Goal> goals_;  ///< Never shrinks; the first `count_` are in use.
  std::size_t count_ = 0;
  bool made_ = false;
  CellSet cells_ = 0;
  CellSet spoilers_ = 0;
  CellSet last_cells_ = 0;
  int potential_ = 0;
  std::uint64_t hash_ = 0;
};

}  // namespace tictactoe
