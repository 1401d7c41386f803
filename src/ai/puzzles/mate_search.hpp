#pragma once

#include <memory>

#include "ai/budget.hpp"
#include "tictactoe/core/position.hpp"

namespace tictactoe {

/// Whether a side can force a win within a few of its own moves. Both answers are exact, so a "no" is a proof
/// too, unless the budget is spent: then neither means anything.
class MateSearch {
 public:
  virtual ~MateSearch() = default;

  bool wins(const Position& position, Mark attacker, int moves, Budget& budget) {
    return position.over() ? position.status() == won_by(attacker)
                           : search(position, attacker, moves, budget);
  }
  /// The fewest moves that will do, if `most` will.
  std::optional<int> shortest(const Position& position, Mark attacker, int most, Budget& budget);
  /// Where the attacker wins in just so many moves: its winning move, or the most stubborn defence.
  Cell best_move(const Position& position, Mark attacker, int moves, Budget& budget);
  /// Such moves, to the end of the game.
  std::vector<Cell> best_line(Position position, Mark attacker, int moves, Budget& budget);

  /// A quick look for the side to move, which may miss a win but spares most of the search.
  virtual bool promising(const Position& /*position*/, int /*moves*/, Budget& /*budget*/) { return true; }
  /// The legal moves, those that catch the eye first.
  virtual std::vector<Cell> natural_moves(const Position& position);

 private:
  /// The game is not over.
  virtual bool search(const Position& position, Mark attacker, int moves, Budget& budget) = 0;
};

std::unique_ptr<MateSearch> make_mate_search(const Rules& rules);
/// For the games in which a line wins and marks stay.
std::unique_ptr<MateSearch> make_line_mate_search(const Rules& rules);

}  // namespace tictactoe
