#pragma once

#include "ai/budget.hpp"
#include "tictactoe/ai/engine.hpp"

namespace tictactoe {

/// What is proven about a position, for the side to move.
struct Proof {
  MoveValue best;      ///< A move that achieves the value. It means nothing while the value is unknown.
  bool exact = false;  ///< No win is faster and no loss slower.
};

/// One way to search one kind of game. The positions are unfinished, and under the rules it was made for.
class Searcher {
 public:
  virtual ~Searcher() = default;

  /// Proves the position's value if it can. It may give up before the budget does.
  virtual Proof prove(const Position& /*position*/, Budget& /*budget*/) { return {}; }
  /// The move that looks strongest, with its value where proven. Even a spent budget gets a legal move.
  virtual MoveValue choose(const Position& position, Budget& budget) = 0;
};

}  // namespace tictactoe
