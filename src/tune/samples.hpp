#pragma once

#include "tune/games.hpp"

namespace tictactoe::tune {

/// One position, as the network sees it, and what it should say.
struct Sample {
  struct ActiveCell {
    std::array<std::uint8_t, 8> shapes;  ///< The mover's first.
    std::array<std::uint8_t, 2> nearness;
    lines::Groups::Membership groups;
    bool candidate;
  };

  std::vector<ActiveCell> cells;
  int best = -1;    ///< The index of the best move among `cells`; -1 where all moves lose.
  float share = 0;  ///< The mover's expected share of the point.
};

/// The positions of a game that a search would ask the network about.
std::vector<Sample> samples_from(const Playout& game);

}  // namespace tictactoe::tune
