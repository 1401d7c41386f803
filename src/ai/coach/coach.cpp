#include "tictactoe/ai/coach.hpp"

namespace tictactoe {

Explanation explain_best(const Position& position, const Analysis& analysis) {
  Explanation why;
  why.move = analysis.best.value_or(Cell{});
  why.outcome = analysis.value_of(why.move).outcome;
  why.reason =
      position.after(why.move).status() == won_by(position.turn()) ? Reason::win : Reason::looks_best;
  return why;
}

}  // namespace tictactoe
