#pragma once

#include <vector>

#include "tictactoe/core/rules.hpp"

namespace tictactoe {

/// Each variant, on its own board or on small, odd and large ones.
inline std::vector<Rules> every_game() {
  std::vector<Rules> games;
  for (Variant variant : every<Variant>()) {
    games.emplace_back(variant);
    if (games.back().facts().size) continue;
    games.insert(games.end(), {Rules(4, 4, 3, variant), Rules(3, 7, 4, variant), Rules(15, 15, 5, variant),
                               Rules(20, 20, 6, variant)});
  }
  return games;
}

}  // namespace tictactoe
