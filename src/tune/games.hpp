#pragma once

#include <iosfwd>
#include <vector>

#include "ai/lines/pv_search.hpp"
#include "ai/networks.hpp"
#include "tictactoe/core/random.hpp"

namespace tictactoe::tune {

struct Player {
  Networks networks = tuned_networks();
  lines::Selectivity selectivity;
  int nodes = 5000;    ///< For each move.
  bool exact = false;  ///< It proposes games of exactly five.
};

struct Turn {
  lines::Spot played;
  /// What the search found; no move if there was no search.
  ScoredMove found;
};

/// A game of five in a row on a square board.
struct Playout {
  int side = 0;
  bool exact = false;
  double result = 0.5;  ///< X's share of the point.
  std::vector<Turn> turns;

  [[nodiscard]] Rules rules() const { return {side, side, 5, exact ? Variant::exact : Variant::classic}; }
};

/// One line of text for each game.
std::ostream& operator<<(std::ostream& out, const Playout& game);
std::istream& operator>>(std::istream& in, Playout& game);

/// A few random marks after which `judge` favours neither side by much.
Playout random_opening(const Player& judge, Random& random);

/// Plays on from an opening. With probability `whim` a move is not the best but merely plausible, which
/// shows the network the kind of position that fills a search.
Playout play_out(Playout game, const Player& x, const Player& o, double whim, Random& random);

/// A game from a random opening, with some weak moves mixed in.
Playout self_play(const Player& player, Random& random);

}  // namespace tictactoe::tune
