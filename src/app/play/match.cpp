#include "tictactoe/app/play/match.hpp"

#include "tictactoe/app/play/lookback.hpp"
#include "tictactoe/app/words.hpp"

namespace tictactoe {

void Match::undo() {
  if (!can_undo()) return;
  table_.session.undo();
  changed(Event::Kind::jumped);
}

void Match::redo() {
  table_.session.redo();
  changed(Event::Kind::jumped);
}

bool Match::awaits_person() const { return !position().over() && !table_.session.computer_to_move(); }

std::optional<Phrase> Match::play(Cell cell, Actor actor) {
  auto refusal = table_.session.play(cell, actor);
  if (!refusal) changed(Event::Kind::moved);
  return refusal;
}

std::optional<Question> Match::question() const {
  const Seat level = table_.session.computer_to_move();
  return level && !reply_ ? Question{Question::Kind::move, position(), *level} : Coached::question();
}

void Match::hear(const Question& question, const Answer& answer) {
  Coached::hear(question, answer);
  reply_ = answer.move;
  if (!answer.advice || table_.session.state().round.assisted) return;
  table_.session.note_hint();
  table_.unsaved = true;
}

std::unique_ptr<Activity> Match::next() const {
  return position().over() ? std::make_unique<Lookback>(table_) : nullptr;
}

Commentary Match::comment(Viewpoint view) const {
  return {
      {headline(table_.session, view), situation(position(), view).value_or(short_rule(position().rules()))}};
}

void Match::changed(Event::Kind how) {
  reply_.reset();
  forget_advice();
  table_.unsaved = true;
  tell(how);
}

}  // namespace tictactoe
