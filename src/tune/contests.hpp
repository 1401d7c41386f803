#pragma once

#include <functional>
#include <iosfwd>

#include "tune/games.hpp"

namespace tictactoe::tune {

/// Two games from one opening, with the sides swapped: the first player's share of the points, from 0 to 1.
/// The games go to `games`, fit to learn from.
double play_pair(const Player& first, const Player& second, Random& random, std::ostream& games);

/// Reports the first player's score over so many pairs, and its lead in Elo.
void match(int pairs, const std::function<double()>& next_pair, std::ostream& report);

/// Tunes the player's Selectivity by simultaneous perturbation (SPSA), and reports it as it goes.
void adjust(const Player& player, int pairs, Random& random, std::ostream& games, std::ostream& report);

}  // namespace tictactoe::tune
