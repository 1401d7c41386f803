#include "tictactoe/ai/review.hpp"

namespace tictactoe {

Review review_game(Engine& engine, const Position& end, const Limits& limits,
                   const std::function<void(const Review&, int)>& progress) {
  Review review(end.move_count());
  Position position = end;
  for (int index = end.move_count() - 1; index >= 0 && !limits.stop.stop_requested(); --index) {
    const Cell move = position.moves().back();
    position.undo();
    const Analysis analysis = engine.analyze(position, {limits.time / 30, limits.nodes, limits.stop});
    const MoveValue best{analysis.best.value_or(move), analysis.value_of(analysis.best.value_or(move))};
    Judgement& judgement = review[index];
    judgement.value = analysis.value_of(move);
    if (analysis.solved) judgement.verdict = Verdict::good;
    if (analysis.solved && judgement.value.outcome < best.value.outcome) {
      judgement.verdict = Verdict::mistake;
      judgement.better = best;
      judgement.why = Explanation{Reason::allows_forced_win, move, {}, {}, {}, 0, judgement.value.outcome};
    }
    if (progress) progress(review, end.move_count() - index);
  }
  return review;
}

std::optional<int> last_mistake(const Review& review, std::optional<Mark> side) {
  for (int index = static_cast<int>(review.size()) - 1; index >= 0; --index) {
    if (review[index].verdict == Verdict::mistake && side.value_or(mover(index)) == mover(index))
      return index;
  }
  return std::nullopt;
}

}  // namespace tictactoe
