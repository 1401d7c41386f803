#include <iostream>

#include "match.hpp"
#include "support/catch.hpp"
#include "support/positions.hpp"

namespace tictactoe {
namespace {

/// What a level scores against the one below. Master gets `nodes` for each move.
double rung(std::string_view board, Level level, int games, std::uint64_t nodes) {
  const auto below = static_cast<Level>(static_cast<int>(level) - 1);
  return Match(position_after(board).rules(), nodes, 4).score(level, below, games);
}

TEST_CASE("Every level beats the one below it on 3x3, under each of its rules") {
  const std::string_view board = GENERATE("board 3", "board 3 rules misere", "board 3 rules vanishing");
  const Level level = GENERATE(Level::easy, Level::medium, Level::hard, Level::master);
  CAPTURE(board, name(level));
  CHECK(rung(board, level, 1000, 1'000'000) > 0.5);
}

TEST_CASE("Easy and medium score at least 65% against the level below on the larger boards") {
  const std::string_view board =
      GENERATE("board 6", "board 15", "board 15 rules exact", "board 9 rules ultimate");
  const Level level = GENERATE(Level::easy, Level::medium);
  CAPTURE(board, name(level));
  CHECK(rung(board, level, 40, 0) >= 0.65);
}

// It takes some minutes, so it runs only when asked for: ai_tests "[ladder]"
TEST_CASE("The whole ladder, measured", "[.][ladder]") {
  const std::string_view board =
      GENERATE("board 3", "board 3 rules misere", "board 3 rules vanishing", "board 6", "board 15",
               "board 15 rules exact", "board 9 rules ultimate");
  std::cout << board << ':';
  for (Level level : {Level::easy, Level::medium, Level::hard, Level::master}) {
    const double score = rung(board, level, 200, 30'000);
    std::cout << ' ' << name(level) << ' ' << score << std::flush;
    CHECK(score > (board == "board 15" ? 0.65 : 0.5));
  }
  std::cout << '\n';
}

}  // namespace
}  // namespace tictactoe
