#include "tictactoe/app/learn/attempt.hpp"

#include <utility>

#include "app/coach/wording.hpp"
#include "app/learn/puzzle_words.hpp"

namespace tictactoe {

void Attempt::play(Cell cell) {
  position_ = choice().after(cell);
  if (std::ranges::count(step_.solutions, cell) == 0) {
    stage_ = Stage::judging;
  } else {
    stage_ = position_.over() || step_.aim.goal == Aim::Kind::save ? Stage::solved : Stage::defending;
  }
}

void Attempt::play_reply() {
  position_.play(std::exchange(defence_, std::nullopt).value_or(Cell()));
  stage_ = rest_ ? Stage::choosing : Stage::solved;
  help_ = Help::none;
  if (rest_) step_ = *std::move(rest_);
}

void Attempt::take_back() {
  position_ = choice();
  stage_ = Stage::choosing;
}

void Attempt::hint() {
  if (help_ != Help::line) help_ = static_cast<Help>(static_cast<int>(help_) + 1);
}

std::optional<Question> Attempt::question() const {
  if (stage_ == Stage::judging)
    return Question{.kind = Question::Kind::refute, .position = position_, .aim = step_.aim};
  if (stage_ != Stage::defending || defence_) return std::nullopt;
  return Question{.kind = Question::Kind::defend, .position = position_, .aim = step_.aim};
}

void Attempt::hear(const Answer& answer) {
  defence_ = answer.move;
  rest_ = answer.puzzle;
  if (answer.review.empty()) return;
  judgement_ = answer.review.front();
  stage_ = judgement_.value.outcome == Outcome::win ? Stage::slower : Stage::wrong;
}

Commentary Attempt::commentary(Viewpoint view) const {
  switch (stage_) {
    case Stage::choosing: return prompt(view);
    case Stage::defending: return {{"puzzle.right", "puzzle.right.text", Tone::good}};
    case Stage::judging: return {{aim_words(step_.aim), "puzzle.checking"}};
    case Stage::wrong: return refutation(view);
    case Stage::slower:
      return {{"puzzle.slower", Phrase("puzzle.slower.text").with("count", step_.aim.moves)}};
    case Stage::solved: break;
  }
  return {{"puzzle.solved", solved_words(puzzle_, view), Tone::good}};
}

Commentary Attempt::prompt(Viewpoint view) const {
  const Mark side = choice().turn();
  const Cell move = step_.line.front();
  if (help_ == Help::none) {
    const bool begun = choice().move_count() > puzzle_.position.move_count();
    return {{aim_words(step_.aim), task_words(step_, begun, view)}};
  }
  Commentary said{{"puzzle.hint.idea", between({"motif", name(step_.motif)}, side, view), Tone::hint}};
  if (help_ == Help::idea) return said;

  said.remark.heading = Phrase("hint.heading").with("move", phrase(move));
  said.hint = move;
  said.why = step_.why;
  said.side =
      step_.aim.goal == Aim::Kind::win && !choice().rules().facts().line_loses ? side : opponent(side);
  if (help_ == Help::cell) return said;

  const bool saving = step_.aim.goal == Aim::Kind::save;
  said.remark.text = between(saving ? "puzzle.hint.danger" : "puzzle.hint.line", side, view);
  said.line = Demonstration{choice(), saving ? step_.danger : step_.line};
  return said;
}

Commentary Attempt::refutation(Viewpoint view) const {
  Commentary said{{"puzzle.wrong", refutation_words(position_, step_.aim, judgement_, view), Tone::mistake}};
  said.mistake = position_.moves().back();
  said.why = judgement_.why;
  const bool own_line =
      position_.over() || (judgement_.why && judgement_.why->reason == Reason::line_vanished);
  said.side = own_line ? choice().turn() : position_.turn();
  if (!judgement_.line.empty()) said.line = Demonstration{position_, judgement_.line};
  return said;
}

}  // namespace tictactoe
