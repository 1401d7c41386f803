#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <vector>

namespace tictactoe {

enum class Mark : std::uint8_t { none, x, o };

constexpr Mark opponent(Mark mark) { return mark == Mark::x ? Mark::o : Mark::x; }

/// A place on the board, counted from zero at the top left; also a step between places.
struct Cell {
  int column = 0;
  int row = 0;

  friend constexpr auto operator<=>(Cell, Cell) = default;
  friend constexpr Cell operator+(Cell a, Cell b) { return {a.column + b.column, a.row + b.row}; }
  friend constexpr Cell operator-(Cell a, Cell b) { return {a.column - b.column, a.row - b.row}; }
  friend constexpr Cell operator*(Cell a, int times) { return {a.column * times, a.row * times}; }
};

/// Across, down, and the falling and rising diagonals.
inline constexpr std::array<Cell, 4> directions{{{1, 0}, {0, 1}, {1, 1}, {1, -1}}};

/// A straight run of cells, both ends included.
struct Line {
  Cell from;
  Cell to;

  [[nodiscard]] std::vector<Cell> cells() const;
  friend constexpr auto operator<=>(const Line&, const Line&) = default;
};

}  // namespace tictactoe
