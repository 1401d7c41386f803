#pragma once

#include <iosfwd>

#include "tune/games.hpp"

namespace tictactoe::tune {

// A pair is two games from one opening, with the sides swapped. The games go to `games`, fit to learn from.

/// Reports the first player's score and its lead in Elo.
void match(const Player& first, const Player& second, int pairs, Random& random, std::ostream& games,
           std::ostream& report);

/// Tunes the player's Selectivity by simultaneous perturbation (SPSA), and reports it as it goes.
void adjust(const Player& player, int pairs, Random& random, std::ostream& games, std::ostream& report);

}  // namespace tictactoe::tune
