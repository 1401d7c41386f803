#include "ai/lines/line_searcher.hpp"
#include "ai/lines/positions.hpp"
#include "support/brute_force.hpp"
#include "support/catch.hpp"

namespace tictactoe::lines {
namespace {

constexpr std::uint64_t ample_nodes = 200'000;

void check_claim(BruteForce& truth, const Position& position, MoveValue claim, bool exact) {
  if (claim.value.outcome == Outcome::unknown) return;
  const Value best = truth.value_of(position);
  const Value achieved = truth.value_of(position, claim.move);
  CHECK(best.outcome == claim.value.outcome);
  CHECK(achieved.outcome == claim.value.outcome);
  CHECK(std::max(best.plies, achieved.plies) <= claim.value.plies);
  if (exact) CHECK((best == claim.value && achieved == claim.value));
}

/// Plays out a claimed win. Every legal defence is tried, and the one that lasts longest is followed.
void check_win(Searcher& searcher, Position position, MoveValue claim) {
  for (position.play(claim.move); !position.over(); position.play(claim.move)) {
    const int plies_left = claim.value.plies - 2;
    Cell toughest;
    claim = {};
    for (const Cell defence : position.legal_moves()) {
      REQUIRE(!position.after(defence).over());
      const MoveValue answer = prove(searcher, position.after(defence), ample_nodes).best;
      REQUIRE(answer.value.outcome == Outcome::win);
      REQUIRE(answer.value.plies <= plies_left);
      if (answer.value.plies > claim.value.plies) std::tie(toughest, claim) = std::pair(defence, answer);
    }
    position.play(toughest);
  }
  CHECK(position.status() == won_by(opponent(position.turn())));
}

TEST_CASE("What the line engine proves, brute force confirms") {
  const Variant variant = GENERATE(Variant::classic, Variant::exact);
  const auto [columns, rows, line] = GENERATE(
      table<int, int, int>({{3, 3, 3}, {4, 3, 3}, {4, 4, 3}, {5, 5, 4}, {6, 4, 4}, {6, 6, 5}, {7, 6, 6}}));
  const Rules rules(columns, rows, line, variant);
  const auto searcher = make_line_searcher(rules, test_memory);
  BruteForce truth;
  Random random(5);
  int proofs = 0;
  for (int round = 0; round < 150; ++round) {
    const Position position =
        tense_position(rules, rules.cell_count() - 4 - round % 5, line == 3 ? 9 : round % 3, random);
    if (position.legal_moves().size() > 8) continue;
    const Proof proof = prove(*searcher, position, ample_nodes);
    check_claim(truth, position, proof.best, proof.exact);
    check_claim(truth, position, choose(*searcher, position, 500), false);
    const Value best = truth.value_of(position);
    if (best.outcome == Outcome::win && best.plies <= 3) CHECK(proof.best.value == best);
    proofs += proof.best.value.outcome != Outcome::unknown ? 1 : 0;
  }
  CHECK(proofs > 5);
}

TEST_CASE("The line engine's long wins hold against every defence") {
  const Variant variant = GENERATE(Variant::classic, Variant::exact);
  const auto [side, line, marks] = GENERATE(table<int, int, int>({{6, 4, 9}, {10, 5, 28}, {12, 6, 64}}));
  const Rules rules(side, side, line, variant);
  const auto searcher = make_line_searcher(rules, test_memory);
  Random random(6);
  int long_wins = 0;
  for (int round = 0; round < 300 && long_wins < 10; ++round) {
    const Position position = tense_position(rules, marks + round % 2, 0, random);
    const MoveValue claim = prove(*searcher, position, 2000).best;
    if (claim.value.outcome != Outcome::win || claim.value.plies < 7) continue;
    check_win(*searcher, position, claim);
    ++long_wins;
  }
  CHECK(long_wins == 10);
}

TEST_CASE("Six in a row is a proven win under classic rules only") {
  const auto value_under = [](Variant variant) {
    const Rules rules(15, 15, 5, variant);
    const Position position = read_moves("a8 a1 b8 o1 c8 a15 e8 o15 f8 h1", rules);
    return prove(*make_line_searcher(rules, test_memory), position, ample_nodes).best.value;
  };
  CHECK(value_under(Variant::classic) == Value{Outcome::win, 1});
  CHECK(value_under(Variant::exact).plies != 1);
}

}  // namespace
}  // namespace tictactoe::lines
