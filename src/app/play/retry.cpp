#include "tictactoe/app/play/retry.hpp"

namespace tictactoe {
namespace {

Phrase praise(Outcome outcome) {
  switch (outcome) {
    case Outcome::win: return "retry.right.win";
    case Outcome::draw: return "retry.right.draw";
    case Outcome::loss: return "retry.right.lost";
    default: return "retry.right.looks";
  }
}

}  // namespace

std::optional<Phrase> Retry::play(Cell cell, Actor actor) {
  if (failed()) undo();
  return held() ? "refusal.not_your_turn" : Match::play(cell, actor);
}

std::optional<Question> Retry::question() const {
  if (!held()) return Match::question();
  return judgement_ ? std::nullopt : std::optional(Question{Question::Kind::judgement, position()});
}

void Retry::hear(const Question& question, const Answer& answer) {
  if (question.kind != Question::Kind::judgement) return Match::hear(question, answer);

  // The review looked for longer, so its own choice stands.
  Judgement judgement = answer.review.front();
  const MoveValue better = known_.better.value();
  if (position().moves().back() == better.move) judgement = {.value = better.value, .side = judgement.side};
  judge(std::move(judgement));
}

std::unique_ptr<Activity> Retry::next() const { return held() ? nullptr : Match::next(); }

Commentary Retry::comment(Viewpoint view) const {
  if (position().move_count() == ply_) return {{"retry.heading", "retry.text"}};
  if (!judgement_) return held() ? Commentary{{"retry.heading", "review.looking"}} : Match::comment(view);
  if (position().move_count() > ply_ + 2) return Match::comment(view);
  if (!failed()) return {{"retry.right", praise(judgement_->value.outcome), Tone::good}};

  // The better move stays hidden, or there would be nothing left to find.
  Commentary said{{"retry.wrong", "retry.wrong.text", Tone::mistake}};
  said.mistake = position().moves().back();
  const std::optional<Explanation>& why = judgement_->why;
  if (!why) return said;
  if (why->reply) said = move_commentary(position(), *judgement_, view);
  said.better.reset();
  said.remark = {"retry.wrong", explanation_words(*why, judgement_->side, position().rules(), view),
                 Tone::mistake};
  return said;
}

void Retry::changed(Event::Kind how) {
  Match::changed(how);
  if (position().move_count() > ply_ + 1) return;
  judgement_.reset();
  if (held() && position().moves().back() == mistake_) judge(known_);
}

void Retry::judge(Judgement judgement) {
  judgement_ = std::move(judgement);
  tell(failed() ? Event::Kind::wrong : Event::Kind::right);
}

}  // namespace tictactoe
