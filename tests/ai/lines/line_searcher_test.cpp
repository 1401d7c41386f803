#include "ai/lines/line_searcher.hpp"

#include "ai/lines/positions.hpp"
#include "ai/strength.hpp"
#include "support/catch.hpp"

namespace tictactoe::lines {
namespace {

const Rules five_in_a_row(15, 15, 5);
constexpr std::string_view quiet_opening = "h8 h9 j10 i9 g9 k6";

struct Answer {
  Progress choice;
  std::uint64_t nodes = 0;
};

Answer answer(const Position& position, const Limits& limits, std::size_t memory = test_memory) {
  Answer found;
  Budget budget(limits, found.nodes);
  found.choice = make_line_searcher(position.rules(), memory)->choose(position, budget, {});
  return found;
}

/// Plays on with so many nodes a move for X and for O.
Status play_out(Position position, std::array<std::uint64_t, 2> nodes) {
  const std::array searchers{make_line_searcher(position.rules(), test_memory),
                             make_line_searcher(position.rules(), test_memory)};
  while (!position.over()) {
    const int side = position.turn() == Mark::x ? 0 : 1;
    const Cell move = choose(*searchers[side], position, nodes[side]).move;
    REQUIRE(!position.refusal(move));
    position.play(move);
  }
  return position.status();
}

TEST_CASE("The line engine keeps to a node limit, and repeats itself under one") {
  const Position position = read_moves(quiet_opening, five_in_a_row);
  const std::size_t memory = GENERATE(0U, test_memory);
  const Answer first = answer(position, Limits::of_nodes(20'000), memory);
  const Answer second = answer(position, Limits::of_nodes(20'000), memory);
  CHECK(first.choice.move == second.choice.move);
  CHECK(first.choice.value.outcome == Outcome::unknown);
  CHECK(first.nodes == second.nodes);
  CHECK(first.nodes >= 20'000);
  CHECK(first.nodes < 20'100);
}

TEST_CASE("Several threads search one position, and only the first reports") {
  const Position position = read_moves(quiet_opening, five_in_a_row);
  Limits limits = Limits::of_nodes(20'000);
  limits.threads = 3;
  std::vector<int> depths;
  const Task task{[&](const Progress& progress) { depths.push_back(progress.depth); }};
  std::uint64_t nodes = 0;
  Budget budget(limits, nodes);
  CHECK(
      !position.refusal(make_line_searcher(five_in_a_row, test_memory)->choose(position, budget, task).move));
  REQUIRE(depths.size() > 2);
  CHECK(std::ranges::adjacent_find(depths, std::greater_equal()) == depths.end());
}

TEST_CASE("A stopped line engine still answers a threat") {
  const std::stop_source source;
  source.request_stop();
  const Answer found = answer(read_moves("h8 a1 i8 o1 j8", five_in_a_row), {.stop = source.get_token()});
  CHECK((found.choice.move == cell("g8") || found.choice.move == cell("k8")));
  CHECK(found.nodes < 10);
}

TEST_CASE("The line engine makes an obvious move without a search") {
  const auto [moves, expected] = GENERATE(table<std::string, std::string>({
      {"", "h8"},                          // The middle.
      {"h8 g8 i8 a1 j8 o1 k8", "l8"},      // The only block.
      {"h8 g8 i8 a1 j8 o1 k8 a15", "l8"},  // The win.
  }));
  const Answer found = answer(read_moves(moves, five_in_a_row), Limits::of_nodes(1'000'000));
  CHECK(found.choice.move == cell(expected));
  CHECK(found.nodes < 500);
}

TEST_CASE("The line engine calls a board with no winnable line a draw at once") {
  const Position position = read_moves("c1 d1 d2 c2 c3 d3", Rules(6, 3, 5));
  const Answer found = answer(position, Limits::of_nodes(1'000'000));
  CHECK(found.choice.value == Value{Outcome::draw});
  CHECK(!position.refusal(found.choice.move));
  CHECK(found.nodes == 0);
}

TEST_CASE("The line engine finishes legal games on any board and budget") {
  Random random(7);
  for (int round = 0; round < 60; ++round) {
    const int columns = 3 + random.below(18);
    const int rows = 3 + random.below(18);
    const int line = std::min(3 + random.below(4), std::max(columns, rows));
    const Rules rules(columns, rows, line, round % 2 == 0 ? Variant::classic : Variant::exact);
    CHECK(play_out(random_position(rules, round % 4, random), {0, 1ULL << round % 8}) != Status::playing);
  }
}

TEST_CASE("The line engine plays alike with the colours changed and O moving first") {
  const Position usual = read_moves(quiet_opening, five_in_a_row);
  Position changed(five_in_a_row, Setup{.turn = Mark::o});
  for (Cell move : usual.moves()) changed.play(move);
  const Progress expected = answer(usual, Limits::of_nodes(2000)).choice;
  const Progress found = answer(changed, Limits::of_nodes(2000)).choice;
  // The keys differ, so the table may lose the end of a line at another point.
  const auto [rest, other_rest] = std::ranges::mismatch(found.line, expected.line);
  CHECK((rest == found.line.end() || other_rest == expected.line.end()));
  CHECK(found.move == expected.move);
  CHECK(found.depth == expected.depth);
  CHECK(found.estimate.chances == expected.estimate.chances);
}

TEST_CASE("With no search at all the network's policy beats the medium level") {
  const auto searcher = make_line_searcher(five_in_a_row, test_memory);
  CHECK(score_against_medium(*searcher, five_in_a_row, 0, 60) >= 0.95);
}

TEST_CASE("The line engine wins where the first player should") {
  const Rules rules = GENERATE(Rules(4, 4, 3), Rules(7, 7, 4), Rules(20, 9, 4, Variant::exact),
                               Rules(15, 15, 5), Rules(20, 20, 5), Rules(17, 19, 5, Variant::exact));
  CHECK(play_out(Position(rules), {20'000, 100}) == Status::x_won);
}

}  // namespace
}  // namespace tictactoe::lines
