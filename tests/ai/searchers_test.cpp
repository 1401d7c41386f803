#include "ai/strength.hpp"
#include "ai/variants/misere/searcher.hpp"
#include "ai/variants/ultimate/searcher.hpp"
#include "support/catch.hpp"
#include "support/positions.hpp"

namespace tictactoe {
namespace {

/// The games that a searcher wins, less those it loses, against itself with fewer nodes. Each random opening
/// is played from both sides.
int lead(Searcher& searcher, const Rules& rules, int openings, std::uint64_t nodes, std::uint64_t fewer) {
  Random random(1);
  std::uint64_t counter = 0;
  int sum = 0;
  for (int played = 0; played < openings; ++played) {
    const Position opening = random_position(rules, 4, random);
    for (Mark side : {Mark::x, Mark::o}) {
      Position position = opening;
      while (!position.over()) {
        Budget budget(Limits::of_nodes(position.turn() == side ? nodes : fewer), counter);
        position.play(searcher.choose(position, budget, {}).move);
      }
      if (position.status() != Status::draw) sum += winner(position.status()) == side ? 1 : -1;
    }
  }
  return sum;
}

}  // namespace

TEST_CASE("the Ultimate search gains from looking further") {
  ultimate::UltimateSearcher searcher(0);
  CHECK(lead(searcher, Rules(Variant::ultimate), 10, 3000, 0) >= 14);
}

TEST_CASE("the Ultimate evaluation, with 100 nodes a move, beats the medium level") {
  ultimate::UltimateSearcher searcher(0);
  CHECK(score_against_medium(searcher, Rules(Variant::ultimate), 100, 200) >= 0.9);
}

TEST_CASE("the misere search gains from looking further") {
  const Rules rules(6, 6, 4, Variant::misere);
  CHECK(lead(*make_misere_searcher(rules, 0), rules, 10, 3000, 0) >= 5);
}

TEST_CASE("the misere search makes no line while it has another move") {
  const Rules rules(12, 12, 3, Variant::misere);
  std::uint64_t counter = 0;
  Position position(rules);
  while (!position.over()) {
    Budget budget(Limits::of_nodes(200), counter);
    position.play(make_misere_searcher(rules, 0)->choose(position, budget, {}).move);
  }
  position.undo();
  for (Cell move : position.legal_moves()) CHECK(position.after(move).over());
}

}  // namespace tictactoe
