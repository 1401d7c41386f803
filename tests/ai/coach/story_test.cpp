#include "ai/every_game.hpp"
#include "ai/lines_of_play.hpp"
#include "ai/vanishing_games.hpp"
#include "tictactoe/ai/levels.hpp"
#include "tictactoe/ai/review.hpp"

// A review tells one story, and claims no more than it has proven.

namespace tictactoe {
namespace {

constexpr std::string_view five_game =
    "board 15 h8 g9 h10 h9 f9 g8 g10 i10 f7 k12 j11 i12 j12 i11 i13 i9 i8 j9 k9 k8 h11 l7 m6 e8 f8 f6 f10 "
    "f11 "
    "d10 e10 l10 k11 h6 e9 e11 e7 e6 g5 c9 h4 i3 d8";

void require_shown(const Position& position, Cell move, const Judgement& judgement) {
  require_chances(judgement.side == Mark::x ? judgement.chances : 1 - judgement.chances, judgement.value);
  REQUIRE(judgement.side == position.turn());
  if (judgement.doubtful) REQUIRE(judgement.verdict == Verdict::unknown);
  if (judgement.doubtful || judgement.verdict == Verdict::mistake)
    REQUIRE((judgement.better && judgement.why));
  if (!judgement.better) return;
  REQUIRE(judgement.better->move != move);
  REQUIRE(judgement.better_line.at(0) == judgement.better->move);
  require_line(position, judgement.better_line, judgement.better->value);
  std::vector<Cell> played = judgement.line;
  played.insert(played.begin(), move);
  require_line(position, played, judgement.value);
}

/// What a proof about one move says of the next.
void require_sequel(const Judgement& first, const Judgement& next) {
  if (first.value.outcome == Outcome::win) {
    REQUIRE(next.verdict == Verdict::good);
    REQUIRE(next.value.outcome == Outcome::loss);
    REQUIRE(next.value.plies < first.value.plies);
  } else if (first.value.outcome == Outcome::loss) {
    REQUIRE(next.better.value_or(MoveValue{{}, next.value}).value.outcome == Outcome::win);
  }
  if (next.value.outcome == Outcome::win) REQUIRE(first.value.outcome == Outcome::loss);
}

Review checked_review(const Position& end, std::uint64_t nodes) {
  Engine engine;
  Review review = review_game(engine, end, Limits::of_nodes(nodes));
  Position position = end.rewound(0);
  for (std::size_t index = 0; index < review.size(); position.play(end.moves()[index++])) {
    INFO(index + 1);
    require_shown(position, end.moves()[index], review[index]);
    if (index > 0) require_sequel(review[index - 1], review[index]);
  }
  return review;
}

TEST_CASE("In every game the lines bear out the verdicts, and proofs reach the moves on both sides") {
  const Rules rules = GENERATE(from_range(every_game()));
  Engine engine;
  Random random(3);
  for (int game = 0; game < (rules.cell_count() > 81 ? 1 : 6); ++game) {
    const bool o_starts = game % 2 == 1 && !rules.facts().order_matters();
    Position end = o_starts ? Position(rules, Setup{.x = {{0, 0}}, .turn = Mark::o}) : Position(rules);
    while (!end.over() && end.move_count() < 60) end.play(choose_move(engine, end, Level::easy, {}, random));
    INFO(write_record(end));
    checked_review(end, random.pick(std::array{0, 3000, 30'000}));
  }
}

TEST_CASE("A win that one move allows is not forgotten at the next") {
  const Review review = checked_review(position_after(five_game), 400'000);
  REQUIRE(review[11].value.outcome == Outcome::loss);
  CHECK(turning_point(review) == 38);
}

TEST_CASE("A game gets the same review whatever the engine was asked before") {
  const Position end = position_after(five_game);
  Engine engine;
  const auto story = [&] {
    std::vector<std::pair<double, std::vector<Cell>>> told;
    for (const Judgement& each : review_game(engine, end, Limits::of_nodes(20'000))) {
      told.emplace_back(each.chances, each.better_line);
    }
    return told;
  };
  const auto first = story();
  engine.analyze(end.rewound(30), Limits::of_nodes(20'000));
  CHECK(story() == first);
  CHECK(review_limits().time == Limits::any_time);
}

TEST_CASE("A game that was lost long before its last slip is not said to be decided there") {
  const auto [record, lost_by] = GENERATE(table<std::string, int>({
      {"rules ultimate a1 a3 c9 i9 g8 b4 e2 e5 d4 c1 h2 e4 d3 b7 f1 i1 i3 i8 i4 g1 b3 d8 b6 f8 g6 b9 e8 e6 "
       "e9 d7 "
       "b2 b8 c2 h6 f9 h9 d9 h1",
       28},
      {"board 5x5 line 4 rules misere a1 a5 c5 e3 e1 c1 b1 d1 e2 e4 e5 a3 b3 d3 c2 a4 b5 d4 c3 b2 b4 d5 a2 "
       "c4 d2",
       6},
  }));
  const Review review = checked_review(position_after(record), 400'000);
  CHECK(turning_point(review).value_or(lost_by) < lost_by);
  CHECK_FALSE(last_mistake(review) >= lost_by);
  CHECK_FALSE(deciding_move(review));
}

TEST_CASE("Where a game looked lost before any proof, the move that lowered the chances is doubtful") {
  const Review review = checked_review(position_after("board 15 h8 a1 i9 a15 i8 o1 j8 o15 g8 f8 k8"), 50'000);
  REQUIRE(turning_point(review) == 1);
  CHECK(review[1].doubtful);
  CHECK(review[1].why.value_or(Explanation{}).reason == Reason::lowers_chances);
  CHECK(review[1].chances > review[0].chances + 0.05);
  CHECK_FALSE(deciding_move(review));
}

TEST_CASE("Every move of a long vanishing game is judged, with its repetitions") {
  Random random(6);
  const Review review = checked_review(long_vanishing_game(600, 0.8, random), 1'000'000);
  CHECK(std::ranges::count(review, Verdict::unknown, &Judgement::verdict) == 0);
}

TEST_CASE("One move is judged as in the review, and has a line even if it is good") {
  const Position end = position_after("a1 b2 c3 c1 a3 a2 b3");
  Engine engine;
  const Review review = review_game(engine, end, review_limits());
  for (int index = 0; index < end.move_count(); ++index) {
    const Judgement judgement = judge_last_move(engine, end.rewound(index + 1), review_limits());
    CHECK(judgement.verdict == review[index].verdict);
    CHECK(judgement.better_line == review[index].better_line);
    require_shown(end.rewound(index), end.moves()[index], judgement);
    Position later = end.rewound(index + 1);
    for (Cell move : judgement.line) later.play(move);
    CHECK(later.over());
  }
}

}  // namespace
}  // namespace tictactoe
