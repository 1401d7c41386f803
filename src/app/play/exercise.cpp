#include "tictactoe/app/play/exercise.hpp"

#include "app/coach/wording.hpp"
#include "app/learn/course.hpp"
#include "tictactoe/app/learn/lessons.hpp"
#include "tictactoe/app/records.hpp"
#include "tictactoe/core/notation.hpp"

namespace tictactoe {

Exercise::Exercise(Table& table, std::unique_ptr<Course> course)
    : Activity(table), course_(std::move(course)), empty_(course_->rules()) {}

Exercise::~Exercise() = default;

Exercise::State Exercise::state() const {
  if (waiting_) return course_->ending() ? State::finished : State::preparing;
  if (course_->showing()) return State::showing;
  if (attempt_->missed()) return State::failed;
  return attempt_->stage() == Attempt::Stage::solved ? State::solved : State::solving;
}

Phrase Exercise::title() const { return course_->title(); }

Phrase Exercise::subtitle() const {
  const auto index = lesson();
  return index ? Phrase("lesson.number").with("number", *index + 1) : game_title(course_->rules());
}

std::optional<int> Exercise::lesson() const { return course_->lesson(); }

int Exercise::tasks() const {
  const auto index = lesson();
  return index ? lessons()[*index].tasks : 0;
}

int Exercise::tasks_done() const { return course_->tasks_done(); }

std::string Exercise::record() const {
  if (waiting_ || attempt_->puzzle().aim.goal == Aim::Kind::draw) return "";
  return std::string(puzzle_word) + ' ' + write_record(attempt_->puzzle().position);
}

bool Exercise::has_hint() const {
  return awaits_person() && (attempt_->help() != Attempt::Help::line || attempt_->missed());
}

void Exercise::hint() {
  if (!awaits_person()) return;
  if (attempt_->missed()) again();
  attempt_->hint();
  if (attempt_->help() > Attempt::Help::idea) rate(false);
}

void Exercise::again() {
  if (waiting_) return;
  if (attempt_->missed()) {
    attempt_->take_back();
  } else {
    attempt_ = std::make_unique<Attempt>(attempt_->puzzle());
  }
  tell(Event::Kind::jumped);
}

void Exercise::proceed() {
  leaving_ = state() == State::finished;
  if (!waiting_) set_next();
}

const Position& Exercise::position() const { return attempt_ ? attempt_->position() : empty_; }

std::optional<Mark> Exercise::player() const { return attempt_ ? attempt_->choice().turn() : empty_.turn(); }

bool Exercise::awaits_person() const {
  return state() == State::failed ||
         (state() == State::solving && attempt_->stage() == Attempt::Stage::choosing);
}

Commentary Exercise::commentary(Viewpoint view) const {
  view.you = player();
  if (waiting_) return {course_->ending().value_or(Remark{title(), "puzzle.preparing"})};
  if (!course_->showing()) return attempt_->commentary(view);

  const Puzzle& example = attempt_->puzzle();
  Commentary said{{title(), lessons()[lesson().value_or(0)].idea()}};
  const bool saving = example.aim.goal == Aim::Kind::save;
  said.line = Demonstration{example.position, saving ? example.danger : example.line};
  if (saving) said.hint = example.line.front();
  return said;
}

std::optional<Phrase> Exercise::play(Cell cell, Actor actor) {
  if (actor == Actor::computer) {
    attempt_->play_reply();
    tell(Event::Kind::moved);
  } else {
    if (!awaits_person()) return state() == State::solving ? "refusal.not_your_turn" : "refusal.no_task";
    const Position& choice = attempt_->choice();
    if (const auto refusal = choice.refusal(cell)) return refusal_words(choice, cell, *refusal);
    if (attempt_->missed()) again();
    attempt_->play(cell);
    tell(Event::Kind::moved);
    if (attempt_->stage() != Attempt::Stage::judging) tell(Event::Kind::right);
  }
  if (attempt_->stage() != Attempt::Stage::solved) return std::nullopt;
  rate(true);
  if (!std::exchange(counted_, true)) course_->complete();
  tell(Event::Kind::solved);
  return std::nullopt;
}

std::optional<Cell> Exercise::reply() const { return waiting_ ? std::nullopt : attempt_->reply(); }

std::optional<Question> Exercise::question() const {
  auto urgent = waiting_ ? std::nullopt : attempt_->question();
  return urgent ? urgent : course_->question();
}

void Exercise::hear(const Question& question, const Answer& answer) {
  if (question.kind != Question::Kind::defend && question.kind != Question::Kind::refute) {
    course_->hear(question, answer);
    if (waiting_) set_next();
    return;
  }
  attempt_->hear(answer);
  if (attempt_->stage() != Attempt::Stage::wrong) return;
  rate(false);
  tell(Event::Kind::wrong);
}

std::unique_ptr<Activity> Exercise::next() const {
  return leaving_ ? std::make_unique<Exercise>(table_, course_->sequel()) : nullptr;
}

void Exercise::set_next() {
  auto puzzle = course_->take();
  waiting_ = !puzzle;
  if (!puzzle) return;
  attempt_ = std::make_unique<Attempt>(*std::move(puzzle));
  rated_ = counted_ = false;
  tell(Event::Kind::jumped);
}

void Exercise::rate(bool solved) {
  if (!std::exchange(rated_, true)) course_->rate(attempt_->puzzle(), solved);
}

}  // namespace tictactoe
