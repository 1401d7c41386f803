#include "ai/lines/line_searcher.hpp"
#include "ai/lines/positions.hpp"
#include "ai/lines/referee.hpp"
#include "ai/lines/tactics.hpp"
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

bool holds(Searcher& searcher, const Position& position, MoveValue claim) {
  const auto advise = [&](const Position& later, int plies) {
    std::uint64_t counter = 0;
    Budget budget(Limits::of_nodes(ample_nodes), counter);
    const Proof proof = searcher.win_within(later, plies, budget);
    return proof.known() ? std::optional(proof.best.move) : std::nullopt;
  };
  return Referee(position, advise).wins_by(claim.move, claim.value.plies);
}

/// Whether the move makes neither a four nor a three that threatens a double four.
bool is_quiet(const Position& position, Cell move) { return !is_threatened(board_of(position.after(move))); }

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
    const Proof proof = prove(*searcher, position, 10'000);  // A draw would use any number.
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
  const auto [side, line, marks] = GENERATE(table<int, int, int>({{6, 4, 7}, {9, 5, 22}, {10, 6, 46}}));
  const bool quiet = GENERATE(false, true);
  const Rules rules(side, side, line, variant);
  const auto searcher = make_line_searcher(rules, test_memory);
  Random random(6);
  int long_wins = 0;
  for (int round = 0; round < 3000 && long_wins < 2; ++round) {
    const Position position = tense_position(rules, marks + round % 2, 0, random);
    const MoveValue claim = prove(*searcher, position, 1000).best;
    if (claim.value.outcome != Outcome::win || claim.value.plies < 7 ||
        is_quiet(position, claim.move) != quiet)
      continue;
    INFO(write_record(position));
    CHECK(holds(*searcher, position, claim));
    ++long_wins;
  }
  CHECK(long_wins == 2);
}

TEST_CASE("A win on 15x15 that needs a quiet move is proven by any number of threads, and holds") {
  const Position position =
      read_moves("h4 c2 i7 d2 d8 d3 f2 d5 d4 e3 g3 i5 e4 g4 h6 c3 b3 h5 g5 j8 i6 f6 g8 h7", Rules(15, 15, 5));
  const auto searcher = make_line_searcher(position.rules(), test_memory);
  Limits limits = Limits::of_nodes(ample_nodes);
  limits.threads = GENERATE(1, 2, 3);
  std::uint64_t counter = 0;
  Budget budget(limits, counter);
  const MoveValue claim = searcher->prove(position, budget).best;
  REQUIRE(claim.value.outcome == Outcome::win);
  CHECK(holds(*searcher, position, claim));
}

TEST_CASE("The referee refuses a win that is too slow, or that a defence stops") {
  const Position position = read_moves("h8 a1 i8 o1 h9 a15 h10 o15", Rules(15, 15, 5));
  const auto searcher = make_line_searcher(position.rules(), test_memory);
  CHECK(holds(*searcher, position, {cell("h7"), {Outcome::win, 3}}));
  CHECK(!holds(*searcher, position, {cell("h7"), {Outcome::win, 2}}));
  CHECK(!holds(*searcher, position, {cell("h12"), {Outcome::win, 3}}));
  CHECK(!holds(*searcher, position, {cell("c3"), {Outcome::win, 5}}));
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
