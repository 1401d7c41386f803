#include "ai/coach/story.hpp"

#include "ai/driver/best_play.hpp"

namespace tictactoe {

Judgement Story::judge(const Position& position, const Budget& budget) const {
  const Study& study = (*this)[position.move_count()];
  Judgement judgement{.verdict = study.verdict(), .value = study.played.value, .side = position.turn()};
  judgement.chances = judgement.side == Mark::x ? study.played.chances : 1 - study.played.chances;
  judgement.doubtful = study.doubtful();
  const bool unknown = judgement.verdict == Verdict::unknown;
  if (study.blamed() || (unknown && study.value.outcome == Outcome::win)) {
    judgement.better = {study.best.move, study.best.value};
    judgement.why = explain(position);
    judgement.better_line = best_line(position, budget);
  }
  if (judgement.why || (unknown && judgement.value.outcome == Outcome::loss)) {
    judgement.line = line_from(position.after(study.played.move), budget);
  }
  return judgement;
}

std::vector<Cell> Story::line_from(Position position, const Budget& budget) const {
  std::vector<Cell> line;
  for (int index = position.move_count(); index < last(); ++index) {
    const Choice best = (*this)[index].best;
    if (!best.value.known() || best.move != move(index) || best.value != before((*this)[index + 1].value))
      break;
    if (best.value.outcome == Outcome::draw && std::ssize(line) == position.rules().cell_count()) return line;
    line.push_back(best.move);
    position.play(best.move);
  }
  if (!position.over()) std::ranges::copy(best_line(position, budget), std::back_inserter(line));
  return line;
}

std::optional<int> Story::steepest_fall(Mark side) const {
  if (last_chances(side) >= Study::least_hope) return std::nullopt;
  std::optional<int> steepest;
  double most = Study::least_fall;
  for (int index = last() - (side == last_turn_ ? 2 : 1); index >= first_; index -= 2) {
    const Study& study = (*this)[index];
    if (steepest && study.played.chances > 0.5) break;
    if (study.blamed()) return std::nullopt;
    if (!study.open_to_doubt() || study.fall() < most) continue;
    steepest = index;
    most = study.fall();
  }
  return steepest;
}

Explanation Story::explain(const Position& position) const {
  const Study& study = (*this)[position.move_count()];
  const MoveValue better{study.best.move, study.best.value};
  if (study.verdict() != Verdict::mistake) {
    if (better.value.outcome == Outcome::win)
      return explain_passed_win(study.played.move, Play(position, better));
    return {.reason = Reason::lowers_chances, .move = study.played.move};
  }
  Mistake mistake{Play(position, {study.played.move, study.played.value}), better, {}};
  const Choice reply = (*this)[position.move_count() + 1].best;
  if (reply.value.outcome == Outcome::win) mistake.refutation = {reply.move, reply.value};
  return explain_mistake(mistake);
}

std::vector<Cell> Story::best_line(const Position& position, const Budget& budget) const {
  const Study& study = (*this)[position.move_count()];
  if (!study.best.value.known()) return study.variation;
  return best_play(driver_, position, {study.best.move, study.best.value}, budget);
}

}  // namespace tictactoe
