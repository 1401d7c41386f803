#include "tictactoe/ai/puzzle.hpp"

#include "support/brute_force.hpp"
#include "support/catch.hpp"
#include "support/positions.hpp"

namespace tictactoe {
namespace {

std::vector<Puzzle> compose(const Rules& rules, const Wish& wish, std::size_t count, std::uint64_t seed = 1) {
  Engine engine;
  Random random(seed);
  std::vector<Puzzle> puzzles;
  compose_puzzles(engine, rules, wish, random, {}, [&](Puzzle puzzle) {
    puzzles.push_back(std::move(puzzle));
    return puzzles.size() < count;
  });
  REQUIRE(puzzles.size() == count);
  return puzzles;
}

/// The moves that win soonest, or else those that do not lose.
std::vector<Cell> true_solutions(BruteForce& oracle, const Position& position) {
  const Value best = oracle.value_of(position);
  std::vector<Cell> moves = position.legal_moves();
  std::erase_if(moves, [&](Cell move) { return oracle.value_of(position, move) != best; });
  return moves;
}

TEST_CASE("on 3x3 the solutions are exact, and every puzzle comes before any comes again") {
  const Rules rules = GENERATE(Rules(), Rules(Variant::misere));
  BruteForce oracle;
  std::set<Fingerprint> left;
  for (const Position& position : all_positions(rules)) {
    if (position.over()) continue;
    const Outcome outcome = oracle.value_of(position).outcome;
    const std::size_t count = true_solutions(oracle, position).size();
    const bool narrow = outcome == Outcome::win || (outcome == Outcome::draw && count <= 4);
    if (narrow && count < position.legal_moves().size()) left.insert(fingerprint(position));
  }
  for (const Puzzle& puzzle : compose(rules, {}, left.size())) {
    CAPTURE(write_record(puzzle.position));
    const Value best = oracle.value_of(puzzle.position);
    REQUIRE(left.erase(fingerprint(puzzle.position)) == 1);
    REQUIRE(puzzle.solutions == true_solutions(oracle, puzzle.position));
    REQUIRE(puzzle.certain);
    REQUIRE((best.outcome == Outcome::win ? puzzle.aim == Aim{Aim::Kind::win, moves_to_win(best)}
                                          : puzzle.aim.goal == Aim::Kind::save));
  }
}

TEST_CASE("a position that was seen comes only when no other is left, and then an old one") {
  Wish wish{.motif = Motif::forcing_defence};
  std::set<Fingerprint> all;
  for (const Puzzle& puzzle : compose(Rules(), wish, 40)) all.insert(fingerprint(puzzle.position));
  REQUIRE(all.size() > 3);
  for (std::size_t round = 0; round < all.size(); ++round) {
    wish.seen.push_back(fingerprint(compose(Rules(), wish, 1, round).front().position));
  }
  CHECK(std::set(wish.seen.begin(), wish.seen.end()) == all);
  CHECK(fingerprint(compose(Rules(), wish, 1).front().position) == wish.seen.front());
}

/// Plays solutions at random against the defence, and returns how many moves the win took.
int moves_taken(Engine& engine, Puzzle puzzle, Random& random) {
  const Mark side = puzzle.position.turn();
  for (int moves = 1;; ++moves) {
    Position position = puzzle.position.after(random.pick(puzzle.solutions));
    if (!position.over()) {
      const Sequel sequel = defend_puzzle(engine, position, puzzle.aim, random, {});
      position.play(sequel.defence);
      puzzle = sequel.rest.value_or(Puzzle());
    }
    if (position.over()) return position.status() == won_by(side) ? moves : 0;
    REQUIRE(puzzle.position == position);
    REQUIRE_FALSE(puzzle.solutions.empty());
  }
}

TEST_CASE("in every game any solution wins in just the stated number of moves") {
  const Rules rules = GENERATE(Rules(), Rules(6, 6, 4), Rules(15, 15, 5), Rules(15, 15, 5, Variant::exact),
                               Rules(Variant::ultimate), Rules(Variant::vanishing), Rules(Variant::misere));
  Engine engine;
  Random random(2);
  for (const Puzzle& puzzle : compose(rules, {.moves = 3}, 3)) {
    CAPTURE(write_record(puzzle.position));
    Position end = puzzle.position;
    for (Cell move : puzzle.line) end.play(move);
    CHECK(end.status() == won_by(puzzle.position.turn()));
    CHECK((puzzle.line.size() + 1) / 2 == 3);
    CHECK(moves_taken(engine, puzzle, random) == 3);
    CHECK(pose_puzzle(engine, puzzle.position, {}).value_or(Puzzle()).solutions == puzzle.solutions);
  }
}

TEST_CASE("any other move is a slower win, or has a line that refutes it") {
  BruteForce oracle;
  Engine engine;
  std::set<Outcome> met;
  for (const Puzzle& puzzle : compose(Rules(), {}, 60)) {
    for (Cell move : puzzle.position.legal_moves()) {
      if (std::ranges::count(puzzle.solutions, move) > 0) continue;
      const Position tried = puzzle.position.after(move);
      CAPTURE(write_record(tried));
      const Judgement judgement = refute_attempt(engine, tried, puzzle.aim, Limits::of_nodes(100'000));
      const Value truth = oracle.value_of(puzzle.position, move);
      met.insert(truth.outcome);
      REQUIRE(judgement.value == truth);
      if (truth.outcome == Outcome::win || tried.over()) continue;
      REQUIRE(oracle.value_of(tried, judgement.line.at(0)) == oracle.value_of(tried));
    }
  }
  CHECK(met.size() == 3);
}

TEST_CASE("on a large board a save is offered as certain only if it is") {
  const Puzzle puzzle = compose(Rules(15, 15, 5), {.motif = Motif::block_three, .most_moves = 2}, 1).front();
  CHECK_FALSE(puzzle.certain);
  for (Cell move : puzzle.solutions)
    CHECK_FALSE(wins_within(puzzle.position.after(move), opponent(puzzle.position.turn()), 3));
  for (const Puzzle& each : compose(Rules(15, 15, 5), {.most_moves = 2, .certain = true}, 5)) {
    CHECK(each.aim.goal == Aim::Kind::win);
  }
}

TEST_CASE("a turned position is another, with the same fingerprint and the same puzzle") {
  const Rules rules = GENERATE(Rules(), Rules(7, 5, 4), Rules(Variant::ultimate), Rules(Variant::vanishing));
  Engine engine;
  const Puzzle puzzle = compose(rules, {.moves = 2}, 1).front();
  for (int which = 0; which < 7; ++which) {
    const Position image = turned(puzzle.position, which);
    CHECK(image != puzzle.position);
    CHECK(fingerprint(image) == fingerprint(puzzle.position));
    CHECK(pose_puzzle(engine, image, {}).value_or(Puzzle()).solutions.size() == puzzle.solutions.size());
  }
}

}  // namespace
}  // namespace tictactoe
