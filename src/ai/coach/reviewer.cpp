#include "ai/coach/reviewer.hpp"

#include "ai/driver/best_play.hpp"
#include "ai/driver/forced_move.hpp"

namespace tictactoe {
namespace {

constexpr double most_for_one_look = 0.6;  ///< Of what is left.

}  // namespace

Reviewer::Reviewer(Driver& driver, const Position& end, Review& review, Budget budget, int moves, int spare)
    : driver_(driver),
      review_(review),
      budget_(std::move(budget)),
      game_(end.moves()),
      position_(end),
      first_(end.move_count() - moves),
      spare_(spare),
      studies_(moves + 1) {
  study_end();
  last_chances_ = end.turn() == Mark::x ? studies_.back().best.chances : 1 - studies_.back().best.chances;
}

void Reviewer::step_back() {
  position_.undo();
  study_move();
  carry_forwards();
  judge(position_);
}

/// Of what is left. Until the turning point is found, much is kept for it.
double Reviewer::fair_share() const {
  return (found_turning_point_ ? 1 : 0.5) / (position_.move_count() - first_ + spare_);
}

void Reviewer::study_end() {
  Study& study = studies_.back();
  if (position_.over()) {
    study.value = after(value_of_ending(position_));
    study.best.chances = chances_of(study.value);
    return;
  }
  Analyst analyst(driver_, position_);
  analyst.find_best(budget_.part(fair_share()));
  analyst.shorten(budget_.part(fair_share()));
  note(analyst);
}

void Reviewer::study_move() {
  Study& study = study_of(position_);
  const Study& next = studies_[position_.move_count() - first_ + 1];
  study.played = {game_[position_.move_count()], before(next.value), 1 - next.best.chances};
  Analyst analyst(driver_, position_);
  analyst.learn({study.played.move, study.played.value});
  // A move that is known to win is good, and a glance will do to find a faster one.
  const double share = fair_share() / (study.played.value.outcome == Outcome::win ? 8 : 1);
  analyst.find_best(budget_.part(share));
  analyst.shorten(budget_.part(share / 4));
  note(analyst);
  if (study.verdict() != Verdict::good && (study.played.value.known() || study.fall() >= Study::least_fall)) {
    analyst.glance(budget_.part(share));
    look_deeper(analyst);
  }
}

/// Writes what the analyst has found into the study of its position.
void Reviewer::note(Analyst& analyst) {
  analyst.rank_best(1, budget_.part(fair_share()));
  Study& study = study_of(position_);
  study.value = analyst.value();
  study.best = analyst.best().choice();
  study.variation = analyst.best().line;
  if (&study == &studies_.back()) return;
  study.played.value = analyst.value_of(study.played.move);
  study.played.chances = chances_of(study.played.value, {study.played.chances});
  // The next position was searched a ply further on, so it may show that the move is better than it looked.
  if (!study.value.known() && study.played.chances > study.best.chances) {
    study.best = study.played;
    study.variation = {study.played.move};
  }
  // The move of the game stands for its mirror images, and for other moves that are proven just as good.
  const bool proven_as_good = study.best.value.known() && study.best.value == study.played.value;
  if (!proven_as_good && !analyst.is_best(study.played.move)) return;
  if (study.best.move != study.played.move) study.variation = {study.played.move};
  study.best.move = study.played.move;
}

/// The game may have gone earlier, so a fall with no proven alternative gets ever longer looks. The turning
/// point, which the player is told of, gets the longest.
void Reviewer::look_deeper(Analyst& analyst) {
  note(analyst);
  const Study& study = study_of(position_);
  const bool behind_at_end = !ahead(position_.turn(), last_chances_);
  const bool turning = !found_turning_point_ && behind_at_end;
  const double longest = turning ? most_for_one_look : std::min(3 * fair_share(), most_for_one_look);
  for (const double look : {longest / 16, longest / 4, longest}) {
    const bool slight = turning && look == longest / 16 && study.fall() >= Study::least_fall;
    const bool near_a_proof = study.played.value.known() || study.best.chances < 3 * Study::least_hope;
    if (study.best.value.known() || !(study.fell_far() || slight) || (look == longest && !near_a_proof))
      break;
    if (look <= fair_share() && !turning) continue;
    analyst.find_best(budget_.part(look));
    note(analyst);
  }
  if (behind_at_end && study.blamed()) found_turning_point_ = true;
}

void Reviewer::blame_steepest_fall() {
  if (std::abs(last_chances_ - 0.5) <= 0.5 - Study::least_hope) return;
  std::optional<std::size_t> steepest;
  double most = Study::least_fall;
  for (std::size_t index = studies_.size() - 1; index-- > 0;) {
    const Study& study = studies_[index];
    if (ahead(position_.mover(first_ + static_cast<int>(index)), last_chances_)) continue;
    if (study.blamed()) return;
    if (study.played.chances > 0.5 && steepest) break;  // Here the loser was still ahead.
    if (!study.open_to_doubt() || study.fall() < most) continue;
    steepest = index;
    most = study.fall();
  }
  if (!steepest) return;
  studies_[*steepest].steepest = true;
  Position position = position_;
  for (Cell move : std::span(game_).subspan(first_, *steepest)) position.play(move);
  judge(position);
}

void Reviewer::carry_forwards() {
  const int start = position_.move_count();
  for (const Study* study = &study_of(position_); study != &studies_.back(); ++study) {
    const Value implied = after(study->played.value);
    if (!implied.known() || at_least_as_tight(study[1].value, implied)) break;
    position_.play(study->played.move);
    const MoveValue best = uphold(driver_, position_, implied, budget_);
    if (!best.value.known()) break;
    Study& next = study_of(position_);
    next.value = best.value;
    next.best = {best.move, best.value, chances_of(best.value)};
    const bool shares_value = best.value.outcome == Outcome::loss || best.move == next.played.move;
    if (shares_value && at_least_as_tight(best.value, next.played.value)) {
      next.played = {next.played.move, best.value, next.best.chances};
    }
  }
  for (; position_.move_count() > start; position_.undo()) {
    if (&study_of(position_) != &studies_.back()) judge(position_);
  }
}

void Reviewer::judge(const Position& position) {
  const Study& study = study_of(position);
  Judgement& judgement = review_.end()[position.move_count() - std::ssize(game_)];
  judgement = {.verdict = study.verdict(), .value = study.played.value, .side = position.turn()};
  judgement.chances = judgement.side == Mark::x ? study.played.chances : 1 - study.played.chances;
  judgement.doubtful = study.doubtful();
  const bool passed_win = judgement.verdict == Verdict::unknown && study.value.outcome == Outcome::win;
  const bool faulted = study.blamed() || passed_win;
  if (faulted || (judgement.verdict == Verdict::unknown && judgement.value.outcome == Outcome::loss)) {
    judgement.line = line_from(position.after(study.played.move));
  }
  if (!faulted) return;
  judgement.better = {study.best.move, study.best.value};
  judgement.why = explain(position);
  judgement.better_line = best_line(position);
}

Explanation Reviewer::explain(const Position& position) {
  const Study& study = study_of(position);
  const MoveValue better{study.best.move, study.best.value};
  if (study.verdict() != Verdict::mistake) {
    if (better.value.outcome == Outcome::win)
      return explain_passed_win(study.played.move, Play(position, better));
    return {.reason = Reason::lowers_chances, .move = study.played.move};
  }
  Mistake mistake{Play(position, {study.played.move, study.played.value}), better, {}};
  const Choice reply = study_of(mistake.played.after).best;
  if (reply.value.outcome == Outcome::win) mistake.refutation = {reply.move, reply.value};
  return explain_mistake(mistake);
}

/// It follows the game for as long as a proof rests on the game's moves.
std::vector<Cell> Reviewer::line_from(Position position) {
  std::vector<Cell> line;
  for (const Study* study = &study_of(position); study != &studies_.back(); ++study) {
    const Value value = study->best.value;
    if (!value.known() || study->best.move != study->played.move || value != before(study[1].value)) break;
    if (value.outcome == Outcome::draw && std::ssize(line) == position.rules().cell_count()) return line;
    line.push_back(study->played.move);
    position.play(study->played.move);
  }
  if (!position.over()) std::ranges::copy(best_line(position), std::back_inserter(line));
  return line;
}

std::vector<Cell> Reviewer::best_line(const Position& position) {
  const Study& study = study_of(position);
  if (!study.best.value.known()) return study.variation;
  return best_play(driver_, position, {study.best.move, study.best.value}, budget_.part(fair_share()));
}

}  // namespace tictactoe
