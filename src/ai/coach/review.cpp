#include "tictactoe/ai/review.hpp"

#include <cmath>

#include "ai/coach/reviewer.hpp"

namespace tictactoe {
namespace {

// A review may cost twice the limits of one move. A longer game than usual gets more in proportion.
constexpr double usual_cost = 2;
constexpr int usual_length = 60;
constexpr std::uint64_t usual_nodes = 2'000'000;
constexpr int spare_positions = 10;  ///< They keep the shares small in a short game.
constexpr int most_reports = 400;    ///< Of progress; only a vanishing game has more moves.

/// Each step handles the whole history. Beyond this length only the last moves are judged, for the same work.
int moves_to_judge(int length) {
  constexpr double longest = 16'000;
  const double all = length;
  return length - static_cast<int>(std::sqrt(std::max(all * all - longest * longest, 0.0)));
}

Budget budget_for(Driver& driver, Limits limits, double times) {
  const double pace = kit_for(driver.rules()).pace(driver.rules());
  limits.nodes = static_cast<std::uint64_t>(std::min(limits.nodes, Limits::most_nodes) * pace);
  limits.threads = 1;  // A review is repeatable.
  return driver.budget(limits).part(times);
}

}  // namespace

Limits review_limits(std::optional<std::chrono::milliseconds> time) {
  return time ? Limits{*time} : Limits::of_nodes(usual_nodes);
}

Review review_game(Engine& engine, const Position& end, const Limits& limits,
                   const std::function<void(const Review&, int)>& progress) {
  const int length = end.move_count();
  Review review(length);
  if (length == 0) return review;
  for (int index = 0; index < length; ++index) review[index].side = end.mover(index);

  engine.forget();
  Driver& driver = engine.driver(end.rules());
  const double cost = usual_cost * std::clamp(length, usual_length, Rules::max_cells) / usual_length;
  const int count = moves_to_judge(length);
  Reviewer reviewer(driver, end, review, budget_for(driver, limits, cost), count, spare_positions);
  const int report_every = 1 + (count - 1) / most_reports;
  for (int judged = 1; judged <= count && !limits.stop.stop_requested(); ++judged) {
    reviewer.step_back();
    if (judged == count) reviewer.doubt_steepest_fall();
    if (limits.stop.stop_requested()) {
      // A search cut short could blame a move in a lost position.
      review[length - judged] = {.side = end.mover(length - judged)};
    } else if (progress && (count - judged) % report_every == 0) {
      progress(review, judged);
    }
  }
  return review;
}

Judgement judge_last_move(Engine& engine, const Position& after, const Limits& limits) {
  Driver& driver = engine.driver(after.rules());
  Review review(1);
  Reviewer reviewer(driver, after, review, budget_for(driver, limits, 1), 1, 2);
  reviewer.step_back();
  if (review.front().line.empty()) review.front().line = reviewer.line();
  return review.front();
}

std::optional<int> last_mistake(const Review& review, std::optional<Mark> side) {
  for (int index = static_cast<int>(review.size()) - 1; index >= 0; --index) {
    const Judgement& each = review[index];
    if (each.verdict == Verdict::mistake && side.value_or(each.side) == each.side) return index;
  }
  return std::nullopt;
}

std::optional<int> turning_point(const Review& review) {
  for (int index = static_cast<int>(review.size()) - 1; index >= 0; --index) {
    const Judgement& each = review[index];
    const bool ends_ahead = each.side == Mark::x ? review.back().chances > 0.5 : review.back().chances < 0.5;
    if ((each.verdict == Verdict::mistake || each.doubtful) && !ends_ahead) return index;
  }
  return std::nullopt;
}

std::optional<int> deciding_move(const Review& review) {
  const auto turn = turning_point(review);
  if (!turn) return std::nullopt;
  const Judgement& move = review[*turn];
  const bool proven = move.verdict == Verdict::mistake && move.better && move.better->value.known();
  const auto good = [](const Judgement& each) { return each.verdict == Verdict::good; };
  return proven && std::all_of(review.begin() + *turn + 1, review.end(), good) ? turn : std::nullopt;
}

}  // namespace tictactoe
