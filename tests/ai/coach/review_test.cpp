#include "tictactoe/ai/review.hpp"

#include "claims.hpp"
#include "support/brute_force.hpp"
#include "support/catch.hpp"
#include "support/positions.hpp"

namespace tictactoe {
namespace {

Review review_of(const Position& end, std::uint64_t nodes = 10'000'000) {
  Engine engine;
  return review_game(engine, end, Limits::of_nodes(nodes));
}

Explanation why_of(const Judgement& judgement) { return judgement.why.value_or(Explanation{}); }

MoveValue better_of(const Judgement& judgement) { return judgement.better.value_or(MoveValue{}); }

TEST_CASE("The review finds the corner that allowed a fork") {
  const Review review = review_of(position_after("a1 b2 c3 c1 a3 a2 b3"));
  REQUIRE(last_mistake(review) == 3);
  CHECK(deciding_move(review) == 3);
  CHECK(last_mistake(review, Mark::o) == 3);
  CHECK_FALSE(last_mistake(review, Mark::x));
  CHECK(std::ranges::count(review, Verdict::good, &Judgement::verdict) == 6);
  CHECK(better_of(review[3]).value == Value{Outcome::draw});
  const Explanation why = why_of(review[3]);
  CHECK(why.reason == Reason::allows_fork);
  CHECK(why.reply == cell("a3"));
  CHECK(why.cells == std::vector{cell("a2"), cell("b3")});
}

TEST_CASE("Verdicts agree with brute force, in finished and unfinished games") {
  const Rules rules = GENERATE(Rules(), Rules(Variant::misere), Rules(4, 3, 3, Variant::exact));
  BruteForce solver;
  Engine engine;
  Random random(5);
  for (int game = 0; game < 40; ++game) {
    Position position = random_position(rules, 4 + random.below(12), random);
    CAPTURE(write_record(position));
    const Review review = review_game(engine, position, Limits::of_nodes(100'000'000));
    // The first moves of a 4x3 game would take brute force too long.
    while (position.move_count() > rules.cell_count() - 9) {
      const Cell move = position.moves().back();
      position.undo();
      const Judgement& judgement = review.at(position.move_count());
      const Value best = solver.value_of(position);
      REQUIRE(judgement.value == solver.value_of(position, move));
      const bool mistake = judgement.value.outcome != best.outcome;
      REQUIRE(judgement.verdict == (mistake ? Verdict::mistake : Verdict::good));
      REQUIRE(judgement.why.has_value() == mistake);
      if (mistake) REQUIRE(solver.value_of(position, better_of(judgement).move) == best);
    }
  }
}

TEST_CASE("A slower win is good, and so is any move in a lost position") {
  // X could win at c1 and forks instead; O, lost since move 2, does not even block.
  const Review review = review_of(position_after("a1 a2 b1 c2 b2 a3 c1"));
  CHECK(review[4].value == Value{Outcome::win, 3});
  CHECK(last_mistake(review) == 1);
}

TEST_CASE("Progress comes last move first") {
  Engine engine;
  std::vector<int> counts;
  review_game(engine, position_after("b2 a1 c3 a3"), {}, [&](const Review& review, int judged) {
    counts.push_back(judged);
    const auto known = [](const Judgement& each) { return each.verdict != Verdict::unknown; };
    CHECK(std::ranges::find_if(review, known) == review.end() - judged);
  });
  CHECK(counts == std::vector{1, 2, 3, 4});
  CHECK(review_of(Position()).empty());
}

TEST_CASE("A stopped review judges nothing more") {
  Engine engine;
  std::stop_source source;
  Limits limits;
  limits.stop = source.get_token();
  const Review review =
      review_game(engine, position_after("a1 b2 c3 c1 a3 a2 b3"), limits, [&](const Review&, int judged) {
        if (judged == 2) source.request_stop();
      });
  CHECK(std::ranges::count(review, Verdict::unknown, &Judgement::verdict) == 5);
}

TEST_CASE("On a large board the review blames the move that lost, not the last block") {
  // O leaves an open three alone, then blocks one end of the four.
  const Review review = review_of(position_after("board 15 h1 h2 i1 i2 j1 a15 g1 k1 f1"), 100'000);
  REQUIRE(last_mistake(review, Mark::o) == 5);
  CHECK(why_of(review[5]).reason == Reason::ignores_open_three);
  CHECK(why_of(review[5]).reply == cell("g1"));
  CHECK(review[7].verdict == Verdict::good);
  CHECK(review[0].verdict == Verdict::unknown);
}

TEST_CASE("A mistake that went unpunished did not decide the game") {
  const Review review = review_of(position_after("board 15 h1 h2 i1 i2 j1 a15 n14"), 100'000);
  CHECK(last_mistake(review) == 5);
  CHECK_FALSE(deciding_move(review));
}

TEST_CASE("A win that was passed up is pointed out, and is no mistake until that is proven") {
  const auto [record, reason] =
      GENERATE(std::pair("board 15 h1 g1 i1 i2 j1 j2 k1 a8 c13", Reason::missed_win),
               std::pair("board 15 h1 h2 i1 i2 j1 a8 c13", Reason::missed_fork),
               std::pair("board 15 i8 j9 j8 i9 k9 j7 k10 l10 c13", Reason::passed_win));
  Position position = position_after(record);
  const Judgement judgement = review_of(position, 200'000).back();
  CHECK(judgement.verdict == Verdict::unknown);
  CHECK(why_of(judgement).reason == reason);
  position.undo();
  CHECK(blame_is_true(position, knowing(position, better_of(judgement)), {}, why_of(judgement)));
}

TEST_CASE("A long review costs a few moves' limits, not every move's") {
  Engine engine;
  Random random(2);
  const Position end = random_position(Rules(15, 15, 6), 60, random);
  REQUIRE(end.move_count() == 60);
  review_game(engine, end, Limits::of_nodes(100'000));
  CHECK(engine.nodes() < 250'000);
}

TEST_CASE("The move that repeats a vanishing position for the third time is judged a draw") {
  const std::string cycle = "a1 c1 b1 a2 c2 b3 a3 c3 ";
  const Position end = position_after("board 3 rules vanishing " + cycle + cycle + "a1 c1 b1 a2 c2 b3");
  REQUIRE(end.status() == Status::draw);
  CHECK(review_of(end).back().value == Value{Outcome::draw});
}

}  // namespace
}  // namespace tictactoe
