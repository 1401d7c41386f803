#pragma once

#include <iosfwd>

#include "tune/games.hpp"

namespace tictactoe::tune::ultimate {

struct Turn {
  int move = 0;
  int score = 0;         ///< The search's.
  bool slipped = false;  ///< The move is not the search's.
};

/// A game of Ultimate.
using Playout = std::vector<Turn>;

/// One line of text for each game.
void write_game(std::ostream& out, const Playout& game);
/// Throws std::runtime_error if a move is illegal.
Playout read_game(const std::string& line);

/// A game from a random opening, with a few random moves later on.
Playout self_play(const Player& player, Random& random);

/// As for five in a row.
double play_pair(const Player& first, const Player& second, Random& random, std::ostream& games);

}  // namespace tictactoe::tune::ultimate
