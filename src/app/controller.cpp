#include "tictactoe/app/controller.hpp"

#include "app/learn/course.hpp"
#include "tictactoe/app/play/exercise.hpp"
#include "tictactoe/app/play/lookback.hpp"
#include "tictactoe/app/play/retry.hpp"
#include "tictactoe/app/store.hpp"

namespace tictactoe {

Controller::Controller(Session session, Thinker& thinker, Effort effort, Store* store)
    : table_{std::move(session)},
      activity_(std::make_unique<Match>(table_)),
      thinker_(thinker),
      time_(effort.time),
      random_(effort.seed),
      store_(store) {}

std::optional<Phrase> Controller::play(Cell cell) {
  auto refusal = activity_->play(cell, Actor::person);
  settle();
  return refusal;
}

void Controller::reply() {
  if (const auto move = activity_->reply()) activity_->play(*move, Actor::computer);
  settle();
}

bool Controller::think() {
  if (const auto found = asked_ ? thinker_.take() : std::nullopt) {
    activity_->hear(*asked_, *found);
    if (found->final) asked_.reset();
    settle();
  }
  if (asked_) return true;
  asked_ = activity_->question();
  if (!asked_) return false;

  // Each question has its own seed, so how far a cancelled one got changes nothing later.
  Question question = *asked_;
  question.seed = random_.next();
  question.time = time_;
  thinker_.ask(std::move(question));
  return true;
}

void Controller::rest() {
  if (std::exchange(asked_, std::nullopt)) thinker_.cancel();
}

void Controller::change(const std::function<void(Session&)>& edit) {
  edit(table_.session);
  table_.unsaved = true;
  begin<Match>();
}

void Controller::start(const Rules& rules, Seats seats) {
  change([&](Session& session) { session.start(rules, seats); });
}

void Controller::resume(const Session& kept) {
  table_.session.resume(kept);
  begin<Match>();
}

void Controller::retry(int index) {
  const Lookback& lookback = *as<Lookback>();
  table_.session.play_from(lookback.end().rewound(index), table_.session.seats());
  table_.unsaved = true;
  begin<Retry>(lookback.end().moves()[index], lookback.review()[index]);
}

void Controller::begin_puzzles(const Rules& rules) { begin_course(make_drill(table_, store_, rules)); }

void Controller::begin_puzzle(const Position& position) {
  begin_course(make_drill(table_, store_, position.rules(), position));
}

void Controller::begin_lesson(int index) { begin_course(make_lesson(table_, store_, index)); }

const Training& Controller::training() const {
  return store_ != nullptr ? store_->training() : table_.training;
}

void Controller::begin_course(std::unique_ptr<Course> course) {
  table_.training = training();
  begin<Exercise>(std::move(course));
}

void Controller::adopt(std::unique_ptr<Activity> activity, std::size_t first_event) {
  rest();
  activity_ = std::move(activity);
  ++activities_;
  table_.events.insert(table_.events.begin() + static_cast<std::ptrdiff_t>(first_event),
                       {Event::Kind::began, position()});
  settle();
}

void Controller::settle() {
  if (std::exchange(table_.unsaved, false) && store_ != nullptr) store_->keep(table_.session);
  if (std::exchange(table_.explored, false) && store_ != nullptr) store_->keep_variations(table_.session);
  if (std::exchange(table_.trained, false) && store_ != nullptr) store_->keep(table_.training);
  if (auto next = activity_->next()) {
    rest();
    activity_ = std::move(next);
    ++activities_;
  }
  if (asked_ && asked_ != activity_->question()) rest();
}

}  // namespace tictactoe
