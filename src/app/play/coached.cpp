#include "tictactoe/app/play/coached.hpp"

namespace tictactoe {

Commentary Coached::commentary(Viewpoint view) const {
  Commentary said = hint_wanted_ && advice_ ? hint_commentary(position(), *advice_, view) : comment(view);
  if (hint_wanted_ && !advice_) said = {{"button.hint", "hint.looking"}};
  if (!advice_ || !outcomes_shown()) return said;

  said.outcomes = advice_->analysis.values;
  return said;
}

std::optional<Question> Coached::question() const {
  return hint_wanted_ || outcomes_shown() ? advice_question() : std::nullopt;
}

void Coached::hear(const Question& /*question*/, const Answer& answer) {
  if (answer.progress) progress_ = answer.progress;
  if (answer.advice) advice_ = answer.advice;
}

std::optional<Question> Coached::advice_question() const {
  if (advice_ || !awaits_person() || position().over()) return std::nullopt;
  return Question{Question::Kind::advice, position()};
}

void Coached::forget_advice() {
  hint_wanted_ = false;
  progress_.reset();
  advice_.reset();
}

}  // namespace tictactoe
