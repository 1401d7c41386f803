#include "ai/coach/reviewer.hpp"

#include "ai/driver/best_play.hpp"
#include "ai/driver/forced_move.hpp"

namespace tictactoe {

Reviewer::Reviewer(Driver& driver, const Position& end, Review& review, Budget budget, int moves, int spare)
    : driver_(driver),
      review_(review),
      budget_(std::move(budget)),
      spare_(spare),
      position_(end),
      story_(driver, end, moves) {
  if (end.over()) {
    story_[index()].settle({{}, after(value_of_ending(end))});
  } else {
    study_position();
  }
}

void Reviewer::step_back() {
  position_.undo();
  const int start = index();
  const Study& next = story_[start + 1];
  story_[start].played = {story_.move(start), before(next.value), 1 - next.best.chances};
  study_position();
  while (index() < story_.last() && carry_forwards()) continue;
  for (; index() > start; position_.undo()) {
    if (index() < story_.last()) judge();
  }
  judge();
}

void Reviewer::doubt_steepest_fall() {
  for (Mark side : {Mark::x, Mark::o}) {
    const auto steepest = story_.steepest_fall(side);
    if (!steepest) continue;
    story_[*steepest].steepest = true;
    while (index() < *steepest) position_.play(story_.move(index()));
    judge();
  }
}

Budget Reviewer::shares(double count) const {
  const double kept_for_turning_point = found_turning_point_ ? 0 : 0.5;
  return budget_.part(count * (1 - kept_for_turning_point) / (index() - story_.first() + spare_));
}

void Reviewer::study_position() {
  const Study& study = story_[index()];
  Analyst analyst(driver_, position_);
  if (study.played.value.known()) analyst.learn({study.played.move, study.played.value});
  // A move that is known to win is good, and a glance will do to find a faster one.
  const double count = study.played.value.outcome == Outcome::win ? 0.125 : 1;
  analyst.find_best(shares(count));
  analyst.shorten(shares(count / 4));
  note(analyst);
  if (index() == story_.last() || study.verdict() == Verdict::good) return;
  if (!study.played.value.known() && study.fall() < Study::least_fall) return;
  analyst.glance(shares(1));
  note(analyst);
  look_deeper(analyst);
}

/// Writes what the analyst has found into the study of its position.
void Reviewer::note(Analyst& analyst) {
  analyst.rank_best(1, shares(1));
  Study& study = story_[index()];
  study.value = analyst.value();
  study.best = analyst.best().choice();
  study.variation = analyst.best().line;
  if (index() == story_.last()) return;

  Choice& played = study.played;
  played.value = analyst.value_of(played.move);
  played.chances = chances_of(played.value, {played.chances});
  // The next position was searched a ply further on, so it may show that the move is better than it looked.
  const bool looks_better = !study.value.known() && played.chances > study.best.chances;
  const bool proven_as_good = played.value.known() && played.value == study.best.value;
  if (!looks_better && !proven_as_good && !analyst.is_best(played.move)) return;
  if (study.best.move != played.move) study.variation = {played.move};
  study.best = {played.move, played.value, looks_better ? played.chances : study.best.chances};
}

/// The game may have gone earlier, so a fall with no proven alternative gets a longer look. The turning
/// point, which the player is told of, gets a longer one still, and its alternative must stand up to the
/// solver.
void Reviewer::look_deeper(Analyst& analyst) {
  const Study& study = story_[index()];
  const auto look = [&](bool wanted, void (Analyst::*step)(const Budget&), const Budget& budget) {
    if (!wanted || study.best.value.known()) return;
    (analyst.*step)(budget);
    note(analyst);
  };
  if (found_turning_point_ || story_.last_chances(position_.turn()) > 0.5) {
    look(study.fell_far(), &Analyst::find_best, shares(2));
    return;
  }
  look(study.fall() >= Study::least_fall, &Analyst::find_best, budget_.part(0.04));
  look(study.fell_far(), &Analyst::find_best, budget_.part(0.15));
  if (study.fell_far() && study.best.move == study.played.move) {
    analyst.reconsider({study.played.chances},
                       budget_.part(0.15));  // The sequel knows better than the search.
    note(analyst);
  }
  look(study.blamed(), &Analyst::verify_best, budget_.part(0.6));
  look(study.played.value.outcome == Outcome::loss, &Analyst::solve, budget_.part(0.4));
  found_turning_point_ = study.blamed();
}

/// Plays the game's next move if there may be news for the position after it. True if there was.
bool Reviewer::carry_forwards() {
  Study& study = story_[index()];
  Study& next = story_[index() + 1];
  const Value implied = after(study.played.value);
  if (implied.known() ? at_least_as_tight(next.value, implied) : !study.value.known()) return false;
  position_.play(study.played.move);
  // An unproven move from a solved position gets a second look, as that proof has paved the way.
  const MoveValue best = implied.known() ? uphold(driver_, position_, implied, budget_)
                                         : driver_.prove(position_, shares(2)).best;
  if (!best.value.known()) return false;
  next.settle(best);
  study.played = {study.played.move, before(best.value), 1 - next.best.chances};
  return true;
}

void Reviewer::judge() { review_.end()[index() - story_.last()] = story_.judge(position_, shares(1)); }

}  // namespace tictactoe
