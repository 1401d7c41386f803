#pragma once

#include <iosfwd>
#include <vector>

#include "ai/variants/ultimate/board.hpp"
#include "tictactoe/core/random.hpp"

namespace tictactoe::ultimate {

/// A position, and the share of a point that the side to move went on to earn.
struct Sample {
  Board board;
  double points = 0;
};

/// Plays the engine against itself from a random opening. The game is one line: for each turn the move, the
/// search's score, and whether the move departed from the search's.
void self_play(std::uint64_t nodes_per_move, Random& random, std::ostream& out);

/// The positions of all the games written so.
std::vector<Sample> read_samples(std::istream& games);

}  // namespace tictactoe::ultimate
