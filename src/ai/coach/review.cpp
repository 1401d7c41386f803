#include "tictactoe/ai/review.hpp"

#include "ai/driver/analyst.hpp"
#include "ai/driver/forced_move.hpp"

namespace tictactoe {
namespace {

// A review may cost twice the limits of one move. A longer game than usual gets more in proportion.
constexpr double usual_cost = 2;
constexpr std::uint64_t usual_nodes = 1'000'000;
constexpr int usual_length = 60;
constexpr double most_for_one_look = 0.6;  ///< Of what is left.
constexpr int short_win = 9;       ///< In plies. Passing one up is worth a word, even if no harm is proven.
constexpr int most_reports = 400;  ///< Of progress; only a vanishing game has more moves.

double cost(int length) {
  return usual_cost * std::clamp(length, usual_length, Rules::max_cells) / usual_length;
}

/// Adds a proof to what is known about a move.
void learn(Analysis& analysis, MoveValue proof) {
  Value& known = std::ranges::find(analysis.values, proof.move, &MoveValue::move)->value;
  if (at_least_as_tight(proof.value, known)) known = proof.value;
}

/// The best move by what is proven. The engine's choice settles a tie, unless `favourite` is in it.
MoveValue best_of(const Analysis& analysis, std::optional<Cell> favourite = {}) {
  return std::ranges::max(analysis.values, {}, [&](const MoveValue& each) {
    return std::tuple(rank(each.value), each.value.outcome, each.move == favourite,
                      each.move == analysis.best);
  });
}

/// What is proven about the position itself, for the side to move.
Value value_of_position(const Analysis& analysis) {
  const Value best = best_of(analysis).value;
  const auto unproven = [](const MoveValue& each) { return each.value.outcome == Outcome::unknown; };
  return best.outcome == Outcome::win || std::ranges::none_of(analysis.values, unproven) ? best : Value{};
}

Verdict verdict_on(Cell move, const Analysis& analysis) {
  const Outcome played = analysis.value_of(move).outcome;
  const Outcome possible = value_of_position(analysis).outcome;
  if (played == Outcome::unknown) return Verdict::unknown;
  if (played == possible) return Verdict::good;
  return played == Outcome::draw && possible == Outcome::unknown ? Verdict::unknown : Verdict::mistake;
}

bool doubtful_mistake(Cell move, const Analysis& analysis) {
  return verdict_on(move, analysis) == Verdict::mistake &&
         best_of(analysis).value.outcome == Outcome::unknown;
}

/// Walks a game backwards, so that what is proven about each position serves the move that led to it.
class Reviewer {
 public:
  Reviewer(Engine& engine, const Position& end, const Limits& limits)
      : driver_(engine.driver(end.rules())),
        budget_(driver_.budget(limits).part(cost(end.move_count()))),
        position_(end),
        carried_(value_of_ending(end)) {}

  Judgement judge_previous() {
    const Cell move = position_.moves().back();
    position_.undo();
    const Analysis analysis = study(move);
    const MoveValue best = best_of(analysis);
    Judgement judgement;
    judgement.side = position_.turn();
    judgement.verdict = verdict_on(move, analysis);
    judgement.value = analysis.value_of(move);
    if (judgement.verdict == Verdict::mistake) {
      const Play played(position_, {move, judgement.value});
      judgement.better = best;
      judgement.why = explain_mistake({played, best, refutation(played)});
      found_mistake_ = true;
    } else if (judgement.verdict == Verdict::unknown && best.value.outcome == Outcome::win &&
               best.value.plies <= short_win) {
      judgement.better = best;
      judgement.why = explain_passed_win(move, Play(position_, best));
    }
    carried_ = before(value_of_position(analysis));
    answer_ = best_of(analysis, move);
    return judgement;
  }

 private:
  /// A fair share of what is left, for each of the moves still to judge.
  [[nodiscard]] double fair_share() const { return 1.0 / (position_.move_count() + 2); }

  Analysis study(Cell move) {
    // A move that is known to win is good, and a glance will do to find a faster one.
    const double share = carried_.outcome == Outcome::win ? fair_share() / 8 : fair_share();
    Analysis analysis = analyze_moves(driver_, position_, budget_.part(share));
    learn(analysis, {move, carried_});
    // The game may have been lost already, so a mistake with no proven alternative gets ever longer looks.
    // The last one, which the player is told of, gets the longest.
    const double longest = found_mistake_ ? std::min(3 * fair_share(), most_for_one_look) : most_for_one_look;
    for (const double look : {longest / 16, longest / 4, longest}) {
      if (!doubtful_mistake(move, analysis)) break;
      if (look > share) analysis = reconsider(analysis, look);
    }
    return analysis;
  }

  Analysis reconsider(const Analysis& known, double share) {
    Analysis deeper = analyze_moves(driver_, position_, budget_.part(share));
    for (const MoveValue& proof : known.values) learn(deeper, proof);
    return deeper;
  }

  std::optional<MoveValue> refutation(const Play& played) {
    if (played.value.outcome != Outcome::loss || played.after.over()) return std::nullopt;
    if (answer_.value.outcome != Outcome::win) {
      answer_ = driver_.best_move(played.after, budget_.part(fair_share()), {});
    }
    return answer_.value.outcome == Outcome::win ? std::optional(answer_) : std::nullopt;
  }

  Driver& driver_;
  Budget budget_;
  Position position_;
  Value carried_;     ///< What later positions prove about the move that led to this one.
  MoveValue answer_;  ///< The best move here; the one played, if that is as good.
  bool found_mistake_ = false;
};

}  // namespace

Limits review_limits(std::optional<std::chrono::milliseconds> time) {
  return time ? Limits{*time} : Limits::of_nodes(usual_nodes);
}

Review review_game(Engine& engine, const Position& end, const Limits& limits,
                   const std::function<void(const Review&, int)>& progress) {
  const int length = end.move_count();
  const int report_every = 1 + (length - 1) / most_reports;
  Review review(length);
  for (int index = 0; index < length; ++index) review[index].side = end.mover(index);
  engine.forget();
  Reviewer reviewer(engine, end, limits);
  for (int index = length - 1; index >= 0; --index) {
    Judgement judgement = reviewer.judge_previous();
    if (limits.stop.stop_requested()) break;  // A search cut short could blame a move in a lost position.
    review[index] = std::move(judgement);
    if (progress && index % report_every == 0) progress(review, length - index);
  }
  return review;
}

Judgement judge_last_move(Engine& engine, const Position& after, const Limits& limits) {
  return Reviewer(engine, after, limits).judge_previous();
}

std::optional<int> last_mistake(const Review& review, std::optional<Mark> side) {
  for (int index = static_cast<int>(review.size()) - 1; index >= 0; --index) {
    if (review[index].verdict == Verdict::mistake && side.value_or(review[index].side) == review[index].side)
      return index;
  }
  return std::nullopt;
}

std::optional<int> turning_point(const Review& review) { return last_mistake(review); }

std::optional<int> deciding_move(const Review& review) {
  const auto last = turning_point(review);
  if (!last || review[*last].better.value_or(MoveValue{}).value.outcome == Outcome::unknown)
    return std::nullopt;
  const auto good = [](const Judgement& each) { return each.verdict == Verdict::good; };
  return std::all_of(review.begin() + *last + 1, review.end(), good) ? last : std::nullopt;
}

}  // namespace tictactoe
