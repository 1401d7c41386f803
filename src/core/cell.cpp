#include "tictactoe/core/cell.hpp"

#include <algorithm>

namespace tictactoe {

std::vector<Cell> Line::cells() const {
  const Cell span = to - from;
  const Cell step{std::clamp(span.column, -1, 1), std::clamp(span.row, -1, 1)};
  std::vector<Cell> all{from};
  while (all.back() != to) all.push_back(all.back() + step);
  return all;
}

}  // namespace tictactoe
