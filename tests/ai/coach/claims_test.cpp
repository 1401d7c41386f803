#include "claims.hpp"

#include <functional>

#include "ai/coach/findings.hpp"
#include "exact_analysis.hpp"
#include "support/catch.hpp"
#include "support/positions.hpp"
#include "tictactoe/ai/levels.hpp"

namespace tictactoe {
namespace {

/// Holds the coach to its claims, and remembers which it made.
class Examiner {
 public:
  explicit Examiner(std::function<Analysis(const Position&)> analyze) : analyze_(std::move(analyze)) {}

  /// The hint for every best move, and up to `most` of the mistakes.
  void examine(const Position& position, int most = Rules::max_cells) {
    if (position.over()) return;
    Analysis analysis = analyze_(position);
    const MoveValue best = best_of(analysis);
    for (const auto& [move, value] : analysis.values) {
      if (move == best.move || (analysis.solved && value == best.value)) {
        analysis.best = move;
        hint(position, analysis);
      }
    }
    analysis.best = best.move;
    for (const MoveValue& played : analysis.values) {
      const Outcome outcome = played.value.outcome;
      const bool gives_up = outcome == Outcome::loss
                                ? best.value.outcome != Outcome::loss
                                : outcome == Outcome::draw && best.value.outcome == Outcome::win;
      if (gives_up && most-- > 0) blame(position, analysis, played);
    }
  }

  /// The hint for a move when nothing at all is proven.
  void guess(const Position& position, Cell move) { hint(position, knowing(position, {move, {}})); }

  /// A claim that is never made is never tested.
  void expect_met(std::initializer_list<std::string_view> reasons) const {
    for (std::string_view reason : reasons) {
      CAPTURE(reason);
      CHECK(met_.contains(reason));
    }
  }

 private:
  static MoveValue best_of(const Analysis& analysis) {
    const Cell move = analysis.best.value_or(Cell{});
    return {move, analysis.value_of(move)};
  }

  void hint(const Position& position, const Analysis& analysis) {
    const Explanation why = explain_best(position, analysis);
    expect(hint_is_true(position, analysis, why), position, why);
  }

  void blame(const Position& position, const Analysis& analysis, MoveValue played) {
    Mistake mistake{Play(position, played), best_of(analysis), {}};
    const Analysis replies = analyze_(mistake.played.after);
    if (best_of(replies).value.outcome == Outcome::win) mistake.refutation = best_of(replies);
    const Explanation why = explain_mistake(mistake);
    expect(why.move == played.move && blame_is_true(position, analysis, replies, why), position, why);
  }

  void expect(bool holds, const Position& position, const Explanation& why) {
    met_.insert(name(why.reason));
    if (!holds) FAIL(name(why.reason) << " is false of " << why.move << " after " << write_record(position));
  }

  std::function<Analysis(const Position&)> analyze_;
  std::set<std::string_view> met_;
};

Examiner by_brute_force() {
  return Examiner(
      [solver = BruteForce()](const Position& position) mutable { return exact_analysis(solver, position); });
}

Examiner by_engine(Engine& engine, std::uint64_t nodes) {
  return Examiner([&engine, nodes](const Position& position) {
    return engine.analyze(position, Limits::of_nodes(nodes));
  });
}

/// The unfinished positions of seeded games between a level and itself, which needs no search.
std::vector<Position> positions_of(const Rules& rules, Level level, int games) {
  Engine engine;
  Random random(7);
  std::vector<Position> positions;
  for (int game = 0; game < games; ++game) {
    for (Position position(rules); !position.over() && position.move_count() < 80;) {
      positions.push_back(position);
      position.play(choose_move(engine, position, level, {}, random));
    }
  }
  return positions;
}

/// A sensible move after each position, explained with nothing proven.
void guess_along(Examiner& examiner, const std::vector<Position>& positions) {
  Engine engine;
  Random random(8);
  for (const Position& position : positions) {
    examiner.guess(position, choose_move(engine, position, Level::medium, {}, random));
  }
}

TEST_CASE("Every hint and every mistake is explained truly on all open 3x3 positions") {
  Examiner examiner = by_brute_force();
  std::vector<Position> open = all_positions(Rules());
  std::erase_if(open, std::mem_fn(&Position::over));
  REQUIRE(open.size() == 4520);
  for (const Position& position : open) examiner.examine(position);
  examiner.expect_met({"win",
                       "block",
                       "block_but_lost",
                       "two_threats",
                       "fork",
                       "sets_up_fork",
                       "stops_fork",
                       "forcing_defence",
                       "only_draw",
                       "holds_draw",
                       "only_move",
                       "lost",
                       "safe_threat",
                       "most_open_lines",
                       "no_line_left",
                       "missed_win",
                       "missed_block",
                       "missed_fork",
                       "missed_forced_win",
                       "allows_fork",
                       "allows_fork_setup",
                       "allows_forced_win"});
}

TEST_CASE("Every hint and every mistake is explained truly on all 3x3 misere positions") {
  Examiner examiner = by_brute_force();
  for (const Position& position : all_positions(Rules(Variant::misere))) examiner.examine(position);
  guess_along(examiner, positions_of(Rules(5, 5, 3, Variant::misere), Level::easy, 5));
  examiner.expect_met({"squeeze", "outlasts", "only_safe_cell", "avoids_line", "looks_safe", "no_safe_cell",
                       "makes_line", "allows_squeeze", "runs_out", "missed_squeeze"});
}

TEST_CASE("The coach's claims hold against brute force on larger boards") {
  const Rules rules = GENERATE(Rules(4, 3, 3), Rules(4, 4, 4), Rules(4, 3, 3, Variant::exact),
                               Rules(4, 4, 3, Variant::misere));
  Examiner examiner = by_brute_force();
  for (const Position& position : positions_of(rules, Level::easy, 30)) {
    if (position.legal_moves().size() <= 8) examiner.examine(position);
  }
  examiner.expect_met({rules.variant() == Variant::misere ? "makes_line" : "missed_block"});
}

TEST_CASE("The coach's claims hold in four in a row") {
  Engine engine;
  Examiner examiner = by_engine(engine, 3000);
  const std::vector<Position> positions = positions_of(Rules(6, 6, 4), Level::easy, 12);
  for (const Position& position : positions) examiner.examine(position, 2);
  guess_along(examiner, positions);
  examiner.expect_met({"threat", "spoils_fork", "builds_line", "hinders_line", "open_space", "fork",
                       "stops_fork_but_lost", "allows_forcing_win"});
}

TEST_CASE("The coach's claims hold in five in a row") {
  const Rules rules(15, 15, 5, GENERATE(Variant::classic, Variant::exact));
  Engine engine;
  Examiner examiner = by_engine(engine, 3000);
  const std::vector<Position> positions = positions_of(rules, Level::medium, 5);
  for (const Position& position : positions) examiner.examine(position, 1);
  guess_along(examiner, positions);
  examiner.expect_met({"four", "open_three", "stops_open_three", "open_four", "ignores_open_three"});
}

TEST_CASE("The coach's claims hold in the vanishing game") {
  Engine engine;
  Examiner examiner = by_engine(engine, 10'000'000);
  for (const Position& position : positions_of(Rules(Variant::vanishing), Level::easy, 80))
    examiner.examine(position);
  examiner.expect_met({"block", "forcing_win", "vanishing_trap", "fading_threat", "allows_trap",
                       "line_vanished", "missed_block"});
}

TEST_CASE("The coach's claims hold in Ultimate") {
  Engine engine;
  Examiner examiner = by_engine(engine, 3000);
  const std::vector<Position> positions = positions_of(Rules(Variant::ultimate), Level::easy, 40);
  for (const Position& position : positions) {
    if (position.move_count() > 30) examiner.examine(position, 3);
  }
  guess_along(examiner, positions);
  examiner.expect_met({"wins_board", "blocks_board", "concedes_board", "gives_free_choice", "threatens_board",
                       "sends_safely", "board_then_game", "sends_to_win", "frees_to_win", "sends_to_board",
                       "sends_to_attack", "allows_free_choice"});
}

}  // namespace
}  // namespace tictactoe
