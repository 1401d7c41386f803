#include "tictactoe/app/session.hpp"

#include <utility>

#include "tictactoe/app/words.hpp"

namespace tictactoe {

std::int64_t time_stamp() {
  return std::chrono::nanoseconds(std::chrono::system_clock::now().time_since_epoch()).count();
}

Score Session::score() const {
  Score score = state_.earlier;
  if (!scores()) return score;
  if (position().status() == Status::x_won) ++score.x;
  if (position().status() == Status::o_won) ++score.o;
  if (position().status() == Status::draw) ++score.draws;
  return score;
}

Seat Session::computer_to_move() const { return position().over() ? human : seats().of(position().turn()); }

std::optional<Mark> Session::player() const { return only_looked_at() ? std::nullopt : seats().player(); }

Mark Session::first_player() const {
  return player().value_or(state_.swapped && !only_looked_at() ? Mark::o : Mark::x);
}

std::optional<Phrase> Session::play(Cell cell, Actor actor) {
  if (computer_to_move().has_value() != (actor == Actor::computer)) return "refusal.not_your_turn";
  if (const auto refusal = position().refusal(cell)) return refusal_words(position(), cell, *refusal);
  state_.game.play(cell);
  state_.game.promote();
  if (actor == Actor::computer) return std::nullopt;
  state_.round.touched = true;
  note_activity();
  return std::nullopt;
}

std::optional<int> Session::undo_target() const {
  if (only_looked_at()) return std::nullopt;
  const int cursor = state_.game.cursor();
  for (int target : {cursor - 1, cursor - 2}) {
    if (target >= 0 && seats().of(position().mover(target)) == human) return target;
  }
  return std::nullopt;
}

void Session::undo() {
  const auto target = undo_target();
  if (!target) return;
  if (position().over()) state_.round.began = time_stamp();  // The finished game is kept as it ended.
  state_.game.seek(*target);
  state_.round.assisted = true;
  note_activity();
}

void Session::redo() {
  state_.game.seek(state_.game.cursor() + 1);
  if (computer_to_move()) state_.game.seek(state_.game.cursor() + 1);
  note_activity();
}

bool Session::claim_result() {
  if (!position().over() || !player() || state_.round.origin != Origin::fresh) return false;
  return !std::exchange(state_.round.tallied, true);
}

void Session::start(const Rules& new_rules, Seats new_seats) {
  Contest next = state_.paused && state_.paused->between(new_rules, new_seats) ? *state_.paused : contest();
  if (!next.between(new_rules, new_seats)) next = {new_rules, new_seats};
  state_ = {Game(Position(new_rules)), next.seats, next.score, next.swapped};
  if (new_seats != seats()) swap_sides();
}

void Session::play_again() {
  start(rules(), seats());
  swap_sides();
}

void Session::play_from(const Position& position, Seats new_seats) {
  open(Game(position), new_seats);
  state_.round.origin = Origin::retry;
}

void Session::resume(const Session& kept) {
  const Contest own = state_.paused.value_or(contest());
  state_ = kept.state_;
  if (position().over() || !own.between(rules(), seats())) {
    state_.paused = own;
    return;
  }
  // The contest has gone on since this game was left, unless that was in another window.
  const auto games = [](Score each) { return each.x + each.o + each.draws; };
  if (games(own.score) <= games(state_.earlier)) return;
  const bool other_sides = seats().x == seats().o ? own.swapped != state_.swapped : own.seats != seats();
  state_.earlier = other_sides ? Score{own.score.o, own.score.x, own.score.draws} : own.score;
}

void Session::open(const Game& record, Seats new_seats) {
  const Contest own = state_.paused.value_or(contest());
  start(record.rules(), new_seats);
  if (!own.between(record.rules(), new_seats)) state_.paused = own;
  state_.game = record;
  state_.round.origin = position().over() ? Origin::finished_record : Origin::resumed_record;
  seat_person_to_move();
}

void Session::swap_sides() {
  state_.seats = seats().swapped();
  std::swap(state_.earlier.x, state_.earlier.o);
  state_.swapped = !state_.swapped;
}

void Session::seat_person_to_move() {
  if (!computer_to_move()) return;
  if (seats().all_computers()) {
    state_.seats = Seats::facing(position().turn(), seats().of(opponent(position().turn())));
    state_.earlier = {};
  } else {
    swap_sides();
  }
}

}  // namespace tictactoe
