#pragma once

#include <optional>
#include <vector>

#include "tictactoe/core/variant.hpp"

namespace tictactoe {

/// Which game is played. A value of this type is always a playable combination.
class Rules {
 public:
  static constexpr int min_side = 3;
  static constexpr int max_side = 20;
  static constexpr int max_cells = max_side * max_side;
  static constexpr int min_line = 3;
  static constexpr int max_line = 6;

  /// Classic 3x3.
  Rules() = default;
  /// What is left out takes its usual value. Throws InputError for an impossible combination.
  explicit Rules(Variant variant, std::optional<BoardSize> size = {}, std::optional<int> line = {});
  Rules(int columns, int rows, int line, Variant variant = Variant::classic)
      : Rules(variant, BoardSize{columns, rows}, line) {}

  [[nodiscard]] Variant variant() const { return variant_; }
  [[nodiscard]] const Facts& facts() const { return variant_facts[static_cast<std::size_t>(variant_)]; }
  [[nodiscard]] bool overline_counts(Mark side) const {
    return side == Mark::x ? facts().x_overline_counts : facts().o_overline_counts;
  }
  /// Whether a whole run of so many of a side's marks is a line.
  [[nodiscard]] bool is_line(Mark side, int run) const {
    return run == line_ || (run > line_ && overline_counts(side));
  }
  [[nodiscard]] BoardSize size() const { return size_; }
  [[nodiscard]] int columns() const { return size_.columns; }
  [[nodiscard]] int rows() const { return size_.rows; }
  [[nodiscard]] int line() const { return line_; }
  [[nodiscard]] int cell_count() const { return columns() * rows(); }

  [[nodiscard]] bool contains(Cell cell) const {
    return cell.column >= 0 && cell.column < columns() && cell.row >= 0 && cell.row < rows();
  }
  /// Cells are numbered in reading order.
  [[nodiscard]] int index(Cell cell) const { return cell.row * columns() + cell.column; }
  [[nodiscard]] Cell cell(int index) const { return {index % columns(), index / columns()}; }
  [[nodiscard]] std::vector<Cell> cells() const;

  friend bool operator==(const Rules&, const Rules&) = default;

 private:
  Variant variant_ = Variant::classic;
  BoardSize size_;
  int line_ = 3;
};

}  // namespace tictactoe
