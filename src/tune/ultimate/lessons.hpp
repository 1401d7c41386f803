#pragma once

#include <iosfwd>
#include <vector>

#include "ai/ultimate/board.hpp"
#include "tictactoe/core/random.hpp"

namespace tictactoe::ultimate {

/// A position, and the share of a point that the side to move went on to earn.
struct Lesson {
  Board board;
  double points = 0;
};

/// The share of a point to expect at these odds.
double expected_points(double log_odds);

/// Plays the engine against itself from random openings. Each game is one line: for each turn the move, the
/// search's score, and whether the move departed from the search's.
void self_play(int games, std::uint64_t nodes_per_move, Random& random, std::ostream& out);

/// The positions of all the games written so.
std::vector<Lesson> read_lessons(std::istream& games);

}  // namespace tictactoe::ultimate
