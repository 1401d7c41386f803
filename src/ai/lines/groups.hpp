#pragma once

#include <array>
#include <cstdint>

#include "ai/lines/spots.hpp"

namespace tictactoe::lines {

/// The sets of cells through which the network lets one cell hear of another: each whole line, and
/// overlapping squares of up to 6x6, the areas.
class Groups {
 public:
  /// The lines are numbered from 0, and the areas from here.
  static constexpr int first_area = 6 * Rules::max_side;
  static constexpr int limit = first_area + 9 * 9;

  /// The groups that a cell is in: its line in each direction, and then four areas.
  using Membership = std::array<std::uint8_t, 8>;

  /// 0 for a line and 1 for an area.
  static int kind_of(int group) { return group < first_area ? 0 : 1; }

  explicit Groups(const Rules& rules);

  [[nodiscard]] const Membership& of(Spot spot) const { return memberships_[spot]; }
  [[nodiscard]] int line_count() const { return line_count_; }
  [[nodiscard]] int area_count() const { return area_count_; }

 private:
  std::array<Membership, Rules::max_cells> memberships_{};
  int line_count_;
  int area_count_;
};

}  // namespace tictactoe::lines
