#include "ai/every_game.hpp"
#include "ai/lines_of_play.hpp"
#include "tictactoe/ai/levels.hpp"

namespace tictactoe {
namespace {

void require_best_choices(const Analysis& analysis) {
  const std::vector<Choice>& choices = analysis.choices;
  REQUIRE(choices.size() == std::min<std::size_t>(3, analysis.values.size()));
  REQUIRE(choices.front().move == analysis.best);
  REQUIRE(choices.front().chances == analysis.chances);
  REQUIRE(std::ranges::is_sorted(choices, std::greater(), &Choice::chances));
  for (const Choice& choice : choices) {
    REQUIRE(choice.value == analysis.value_of(choice.move));
    REQUIRE(std::ranges::count(choices, choice.move, &Choice::move) == 1);
    require_chances(choice.chances, choice.value);
  }
  const auto better = [&](const MoveValue& each) { return rank(each.value) > rank(choices.back().value); };
  REQUIRE(std::ranges::count_if(analysis.values, better) < std::ssize(choices));
}

TEST_CASE("an analysis has a line that bears out its value, and the best moves with their chances") {
  const Rules rules = GENERATE(from_range(every_game()));
  Engine engine;
  Random random(rules.cell_count());
  int proven = 0;
  for (int game = 0; game < (rules.cell_count() > 81 ? 1 : 4) || proven == 0; ++game) {
    for (Position position(rules); !position.over();) {
      if (rules.cell_count() <= 81 || position.move_count() < 24 || random.chance(0.1)) {
        INFO(write_record(position));
        const Analysis analysis =
            engine.analyze(position, Limits::of_nodes(random.pick(std::array{0, 300, 3000})));
        require_best_choices(analysis);
        REQUIRE(analysis.line.at(0) == analysis.best);
        require_line(position, analysis.line, analysis.choices.front().value);
        proven += analysis.choices.front().value.known() ? 1 : 0;
      }
      position.play(choose_move(engine, position, Level::easy, {}, random));
    }
  }
}

TEST_CASE("on 3x3 every line runs to the end, and a win takes just its length") {
  Engine engine;
  for (const Position& position : all_positions(Rules(GENERATE(Variant::classic, Variant::misere)))) {
    if (position.over()) continue;
    const Analysis analysis = engine.analyze(position, Limits::of_nodes(1'000'000));
    const Value value = analysis.choices.at(0).value;
    const auto length = value.outcome == Outcome::draw ? std::ssize(analysis.values) : value.plies;
    REQUIRE(std::ssize(analysis.line) == length);
    require_line(position, analysis.line, value);
  }
}

TEST_CASE("a long win is shown to its end even when the tables are too small to keep it") {
  const Position position =
      position_after("board 15 h4 c2 i7 d2 d8 d3 f2 d5 d4 e3 g3 i5 e4 g4 h6 c3 b3 h5 g5 j8 i6 f6 g8 h7");
  const Analysis analysis = Engine(0).analyze(position, Limits::of_nodes(100'000));
  REQUIRE(analysis.choices.at(0).value.plies > 9);
  require_line(position, analysis.line, analysis.choices.at(0).value);
}

TEST_CASE("the estimate favours the side that is plainly ahead") {
  const auto chances = [](std::string_view record) {
    const Analysis analysis = Engine().analyze(position_after(record), Limits::of_nodes(3000));
    REQUIRE_FALSE(analysis.choices.at(0).value.known());
    return analysis.chances;
  };
  CHECK(chances("board 15 h8 a1 i9") < 0.1);
  CHECK(chances("board 9 line 4 rules misere d4 a1 e4 i1 d5 a9 e5 i9 f6") > 0.6);
  CHECK(chances(
            "rules ultimate a1 a3 c9 i9 g8 b4 e2 e5 d4 c1 h2 e4 d3 b7 f1 i1 i3 i8 i4 g1 b3 d8 b6 f8 g6 b9") <
        0.35);
}

}  // namespace
}  // namespace tictactoe
