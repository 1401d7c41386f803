#include "tictactoe/ai/engine.hpp"

#include "support/catch.hpp"
#include "support/positions.hpp"

namespace tictactoe {
namespace {

/// One for each kind of search, and too hard to solve.
constexpr std::array open_games{"board 8 line 5 d4",
                                "board 15 h8 i7",
                                "board 20 line 6 rules exact j10",
                                "board 5 line 4 rules misere a1",
                                "board 20 rules misere j10",
                                "rules ultimate e5"};

/// Each search looks at all the moves once before it heeds its limits.
constexpr std::uint64_t first_look = 1000;

}  // namespace

TEST_CASE("a node limit is kept, and gives the same answers every time") {
  const Position position = position_after(GENERATE(from_range(open_games)));
  const Limits limits = Limits::of_nodes(20'000);
  Engine first;
  Engine second;
  CHECK(first.best_move(position, limits).move == second.best_move(position, limits).move);
  CHECK(first.nodes() <= limits.nodes + first_look);
  CHECK(first.analyze(position, limits).best == second.analyze(position, limits).best);
  CHECK(first.nodes() <= 2 * (limits.nodes + first_look));
  CHECK(first.nodes() == second.nodes());
}

TEST_CASE("a search that is stopped, or has no time, ends at once") {
  const Position position = position_after(GENERATE(from_range(open_games)));
  std::stop_source source;
  source.request_stop();
  for (const Limits& limits :
       {Limits{.time = std::chrono::hours(1), .stop = source.get_token()}, Limits{.time = {}}}) {
    Engine engine;
    CHECK_FALSE(engine.analyze(position, limits).solved);
    CHECK_FALSE(position.refusal(engine.best_move(position, limits).move));
    CHECK(engine.nodes() <= first_look);
  }
}

TEST_CASE("a win and a forced block need no search") {
  const Position four = position_after("board 15 h8 g8 i8 a1 j8 a3 k8");
  const Limits limits = Limits::of_nodes(1'000'000);
  Engine engine;
  CHECK(engine.best_move(four, limits).move == cell("l8"));
  CHECK(engine.best_move(four.after(cell("a5")), limits).value == Value{Outcome::win, 1});
  CHECK(engine.nodes() <= first_look);
}

TEST_CASE("a large board with no winnable line is a draw without a search") {
  // These stripes hold no line. Each side's only hope is for the empty cells, which are too far apart.
  const Rules rules(20, 20, 5);
  std::array<std::vector<Cell>, 2> marks;
  for (Cell each : rules.cells()) {
    if (each.column % 5 != 0 || each.row % 5 != 0) marks[(each.column / 2 + each.row) % 2].push_back(each);
  }
  const Position position(rules, Setup{marks[0], marks[1]});
  Engine engine;
  CHECK(engine.best_move(position, Limits::of_nodes(1'000'000)).value.outcome == Outcome::draw);
  CHECK(engine.analyze(position, Limits::of_nodes(1'000'000)).solved);
  CHECK(engine.nodes() <= first_look);
}

TEST_CASE("on a large board the analysis proves a win by threats, and the losses that ignore one") {
  const Limits limits = Limits::of_nodes(50'000);
  const Analysis attack = Engine().analyze(position_after("board 15 h8 a1 i8 a15 j9 o1 j10 o15"), limits);
  CHECK(attack.value_of(attack.best.value_or(Cell{})) == Value{Outcome::win, 5});

  const Analysis defence = Engine().analyze(position_after("board 15 h8 h9 i8 i9 j8"), limits);
  CHECK(defence.value_of(cell("a1")) == Value{Outcome::loss, 4});
  CHECK((defence.best == cell("g8") || defence.best == cell("k8")));
}

TEST_CASE("a search reports ever deeper results, each with a legal line, and last its answer") {
  const Position position = position_after(GENERATE(from_range(open_games)));
  std::vector<Progress> heard;
  Limits limits = Limits::of_nodes(60'000);
  limits.report = [&](const Progress& progress) { heard.push_back(progress); };
  const Cell best = Engine().best_move(position, limits).move;
  REQUIRE(heard.size() > 2);
  CHECK(std::ranges::is_sorted(heard, {}, &Progress::depth));
  CHECK(heard.front().depth < heard.back().depth);
  CHECK(heard.back().move == best);
  for (const Progress& progress : heard) {
    CHECK((progress.estimate.chances > 0 && progress.estimate.chances < 1));
    REQUIRE(progress.line.at(0) == progress.move);
    Position later = position;
    for (Cell move : progress.line) {
      REQUIRE_FALSE(later.refusal(move));
      later.play(move);
    }
  }
}

TEST_CASE("one engine serves different games in turn") {
  Engine engine;
  for (int round = 0; round < 2; ++round) {
    CHECK(engine.analyze(position_after("a1"), {}).value_of(cell("b1")).outcome == Outcome::loss);
    CHECK(engine.analyze(position_after("rules misere a1"), {}).value_of(cell("b1")).outcome == Outcome::win);
  }
}

}  // namespace tictactoe
