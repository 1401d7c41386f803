#include "ai/lines/groups.hpp"

namespace tictactoe::lines {
namespace {

/// A side of the board is cut into bands of three from its middle, so that mirror images score alike.
int band_of(int place, int length) {
  const int half = length / 2;
  const int outer_bands = (half + 2 - length % 2) / 3;
  const int padding = 3 * outer_bands - (half - length % 2);
  return (place + padding) / 3;
}

}  // namespace

Groups::Groups(const Rules& rules) {
  const auto [columns, rows] = rules.size();
  const int diagonals = columns + rows - 1;
  // An area is two bands each way, and may hang over the edge.
  const int across = band_of(columns - 1, columns) + 2;
  line_count_ = rows + columns + 2 * diagonals;
  area_count_ = across * (band_of(rows - 1, rows) + 2);
  for (Spot spot = 0; spot < rules.cell_count(); ++spot) {
    const auto [column, row] = rules.cell(spot);
    const int area = first_area + band_of(row, rows) * across + band_of(column, columns);
    const std::array groups{row,
                            rows + column,
                            rows + columns + column + rows - 1 - row,
                            line_count_ - 1 - column - row,
                            area,
                            area + 1,
                            area + across,
                            area + across + 1};
    std::ranges::copy(groups, memberships_[spot].begin());
  }
}

}  // namespace tictactoe::lines
