#pragma once

#include <optional>

#include "ai/searcher.hpp"

namespace tictactoe {

/// Stands for the length of a win that cannot be forced.
inline constexpr int no_win = 500;

/// Can one side, the attacker, force a win within so many plies?
struct Query {
  bool attacker_moves = true;  ///< The attacker is the side to move.
  int plies = 0;

  /// The same query, one move later.
  [[nodiscard]] Query next() const { return {!attacker_moves, plies - 1}; }
  /// The answer, given that the mover or the waiter wins in so many plies.
  [[nodiscard]] int won_by(bool mover, int length) const { return mover == attacker_moves ? length : no_win; }
};

/// Finds exact values by asking Queries of an exhaustive search. The positions are unfinished.
class Solver {
 public:
  virtual ~Solver() = default;

  /// Proves the position's outcome if it can. Where that looks hopeless it leaves most of the budget.
  Proof prove(const Position& position, const Budget& budget);
  /// A win that takes no more than so many plies, if there is one.
  Proof win_within(const Position& position, int plies, Budget& budget);
  /// Shortens a proven win or loss, as far as its exact length.
  Proof shorten(const Position& position, Proof proof, Budget& budget);

 protected:
  struct Survey {
    int longest = 0;        ///< The game lasts at most this many more plies.
    bool promising = true;  ///< It may well be searched to its end.
  };

  struct Answer {
    int plies = no_win;  ///< The attacker wins in at most this many.
    Cell move;           ///< How the side to move gets its way, if it does; a legal move in any case.
  };

  /// Sets the position that the queries are about. Gives nothing if it is too large to represent.
  virtual std::optional<Survey> load(const Position& position) = 0;
  /// Gives nothing if the budget runs out first.
  virtual std::optional<Answer> ask(Query query, Budget& budget) = 0;
  /// A quicker way to show that one side never wins, which often fails. It then gives nothing.
  virtual std::optional<Answer> blockade(bool /*attacker_moves*/, Budget& /*budget*/) { return std::nullopt; }

 private:
  class Inquiry;
};

}  // namespace tictactoe
