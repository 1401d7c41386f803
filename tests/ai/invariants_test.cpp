#include "ai/endings.hpp"
#include "ai/every_game.hpp"
#include "support/brute_force.hpp"
#include "support/catch.hpp"
#include "tictactoe/ai/engine.hpp"

// What holds under every set of rules.

namespace tictactoe {
namespace {

/// Calls `check` with the positions of some random games, each game's last one too.
template <class Check>
void for_random_positions(const Rules& rules, int games, Check check) {
  Random random(rules.cell_count());
  for (int game = 0; game < games; ++game) {
    for (Position position(rules);; position.play(random.pick(position.legal_moves()))) {
      check(position, random);
      if (position.over()) break;
    }
  }
}

void require_same(const Position& a, const Position& b) {
  REQUIRE(a.rules() == b.rules());
  REQUIRE(a.moves() == b.moves());
  REQUIRE(a.status() == b.status());
  REQUIRE(marks_of(a) == marks_of(b));
  REQUIRE(a.legal_moves() == b.legal_moves());
  REQUIRE(a.final_lines() == b.final_lines());
}

}  // namespace

TEST_CASE("a game has legal moves just until it is over, and each puts the mover's mark on an empty cell") {
  for_random_positions(GENERATE(from_range(every_game())), 3, [](const Position& position, Random&) {
    const std::vector<Cell> moves = position.legal_moves();
    REQUIRE(moves.empty() == position.over());
    REQUIRE(std::ranges::all_of(moves, [&](Cell move) {
      return position.at(move) == Mark::none && position.after(move).at(move) == position.turn();
    }));
  });
}

TEST_CASE("undo restores the position") {
  for_random_positions(GENERATE(from_range(every_game())), 5, [](const Position& position, Random& random) {
    Position copy = position;
    for (int ply = 0; ply < 3 && !copy.over(); ++ply) copy.play(random.pick(copy.legal_moves()));
    while (copy.move_count() > position.move_count()) copy.undo();
    require_same(copy, position);
  });
}

TEST_CASE("a record reads back as the same game") {
  for_random_positions(GENERATE(from_range(every_game())), 2, [](const Position& position, Random&) {
    require_same(read_moves(write_record(position), Rules()), position);
  });
}

TEST_CASE("the engine answers with legal moves however little it may search") {
  Engine engine;
  for_random_positions(GENERATE(from_range(every_game())), 1, [&](const Position& position, Random& random) {
    const Limits limits = Limits::of_nodes(random.pick(std::array{0, 1, 30, 300}));
    const Analysis analysis = engine.analyze(position, limits);
    REQUIRE(std::ranges::equal(analysis.values, position.legal_moves(), {}, &MoveValue::move));
    REQUIRE(analysis.best.has_value() != position.over());
    if (!analysis.best) return;
    REQUIRE_FALSE(position.refusal(*analysis.best));
    REQUIRE_FALSE(position.refusal(engine.best_move(position, limits).move));
  });
}

TEST_CASE("a claimed win is won against every defence, and an exact one no sooner") {
  constexpr int longest_claim = 5;
  const Rules rules =
      GENERATE(filter([](Rules each) { return each.cell_count() <= 81; }, from_range(every_game())));
  Engine engine;
  Random random(5);
  for (int claims = 0; claims < 30;) {
    const Position position = rules.facts().marks_vanish
                                  ? random_position(rules, 8, random)
                                  : random_ending(rules, std::min(rules.cell_count() - 3, 9), random);
    const Analysis analysis = engine.analyze(position, Limits::of_nodes(100'000));
    for (const auto& [move, value] : analysis.values) {
      if (rank(value) == 0 || value.plies > longest_claim) continue;
      INFO(write_record(position) << move << " is " << name(value));
      const Mark victor = value.outcome == Outcome::win ? position.turn() : opponent(position.turn());
      REQUIRE(analysis.solved);
      REQUIRE(wins_within(position.after(move), victor, value.plies - 1));
      if (value.plies > 1) REQUIRE_FALSE(wins_within(position.after(move), victor, value.plies - 2));
      ++claims;
    }
  }
}

}  // namespace tictactoe
