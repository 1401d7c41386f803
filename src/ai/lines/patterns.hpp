#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "tictactoe/core/rules.hpp"

// The names are those of five in a row, whatever the line's length: a "five" is a whole line, a "four"
// lacks one mark and a "three" lacks two. A window is a run of cells in which a side can still make a five.
namespace tictactoe::lines {

/// What a mark makes along one line. An open four has two ways to a five; an open three can become one.
enum class Run : std::uint8_t { none, three, open_three, four, open_four, five };

/// What an empty cell offers one side along one line.
struct Pattern {
  static constexpr int centre = Rules::max_line;
  static constexpr int shape_count = 95;
  static constexpr int first_marked_shape = 6;

  /// Ranks the windows through the cell by how full they are: 0 has none, and those before
  /// `first_marked_shape` have only empty ones.
  std::uint8_t shape = 0;
  Run run = Run::none;
  /// The cells that would then make a five. Bit `centre` stands for the cell itself.
  std::uint16_t completions = 0;
};

/// The pattern for every content of a line, under one set of rules.
class Patterns {
 public:
  explicit Patterns(const Rules& rules);

  /// How many cells to either side can change a pattern.
  [[nodiscard]] int reach() const { return reach_; }

  /// The patterns for X and O at `place`. A line has two bits for each place: 0 empty, 1 X, 2 O, 3 wall.
  [[nodiscard]] std::array<Pattern, 2> at(std::uint64_t line, int place) const {
    const Halves before = before_[(line >> 2 * (place - reach_)) & half_mask_];
    const Halves after = after_[(line >> 2 * (place + 1)) & half_mask_];
    return {patterns_[before[0] + after[0]], patterns_[before[1] + after[1]]};
  }

 private:
  /// What the cells on one side of a place add to the index of X's pattern and of O's.
  using Halves = std::array<std::uint16_t, 2>;

  int reach_;
  std::uint64_t half_mask_;
  std::vector<Halves> before_;
  std::vector<Halves> after_;
  std::vector<Pattern> patterns_;
};

}  // namespace tictactoe::lines
