#include "ai/lines/evaluator.hpp"
#include "ai/lines/move_order.hpp"
#include "ai/lines/positions.hpp"
#include "ai/lines/tactics.hpp"
#include "support/catch.hpp"
#include "tictactoe/core/notation.hpp"

namespace tictactoe::lines {
namespace {

Rules any_rules() {
  const Variant variant = GENERATE(Variant::classic, Variant::exact);
  const auto [columns, rows, line] =
      GENERATE(table<int, int, int>({{3, 3, 3}, {20, 3, 3}, {7, 6, 4}, {3, 20, 5}, {9, 9, 5}, {11, 8, 6}}));
  return {columns, rows, line, variant};
}

/// The same marks, but with `side` to move, and with one more on each of `extra`.
Position to_move(const Position& position, Mark side, std::vector<Cell> extra = {}) {
  std::vector<Cell> theirs;
  for (const Cell each : position.rules().cells()) {
    if (position.at(each) != Mark::none) (position.at(each) == side ? extra : theirs).push_back(each);
  }
  return {position.rules(), side == Mark::x ? Setup{extra, theirs, side} : Setup{theirs, extra, side}};
}

bool wins_at(const Position& position, Cell cell) {
  return position.after(cell).status() == won_by(position.turn());
}

void check_threats(const Position& position, Side side) {
  const Board board = board_of(position);
  const Mark mark = side == 0 ? Mark::x : Mark::o;
  const Position before = to_move(position, mark);
  const auto moves = before.legal_moves();
  const bool has_five = std::ranges::any_of(moves, [&](Cell move) { return wins_at(before, move); });
  CHECK(board.has(side, ThreatKind::five) == has_five);
  for (const Cell move : moves) {
    const ThreatKind threat = board.threat(side, position.rules().index(move));
    CHECK((threat == ThreatKind::five) == wins_at(before, move));
    if (has_five) continue;
    const Position after = to_move(position, mark, {move});
    const auto fives =
        std::ranges::count_if(after.legal_moves(), [&](Cell next) { return wins_at(after, next); });
    CHECK((threat >= ThreatKind::four) == (fives > 0));
    CHECK((threat == ThreatKind::double_four) == (fives > 1));
  }
}

void check_same(const Board& board, const Board& fresh) {
  CHECK(board.key() == fresh.key());
  for (Side side = 0; side < 2; ++side) {
    CHECK(std::ranges::equal(board.spots(side, ThreatKind::open_three),
                             fresh.spots(side, ThreatKind::open_three)));
    CHECK(board.count(side, ThreatKind::four) == fresh.count(side, ThreatKind::four));
  }
  CHECK(
      spots_where(board.size(), [&](Spot spot) { return board.shapes(spot) != fresh.shapes(spot); }).empty());
}

TEST_CASE("The line board's fours and fives are those that the rules give") {
  const Rules rules = any_rules();
  Random random(1);
  for (int round = 0; round < 12; ++round) {
    const Position position = tense_position(rules, random.below(rules.cell_count()), round % 3, random);
    check_threats(position, 0);
    check_threats(position, 1);
  }
}

TEST_CASE("The line board and its score are the same however a position is reached") {
  const Rules rules = any_rules();
  Random random(2);
  Board board(rules);
  Evaluator evaluator(board, tuned_weights());
  for (int round = 0; round < 20; ++round) {
    Position position = tense_position(rules, random.below(rules.cell_count()), 2, random);
    const auto check = [&] {
      const Board fresh = board_of(position);
      check_same(board, fresh);
      CHECK(evaluator.score() == Evaluator(fresh, tuned_weights()).score());
    };
    board.set_up(position);
    const Cell move = random.pick(position.legal_moves());
    position.play(move);
    board.play(rules.index(move));
    check();
    position.undo();
    board.undo();
    check();
  }
}

TEST_CASE("The network scores a position and its turned image alike") {
  Random random(3);
  const Position position = tense_position(Rules(20, 13, 5), GENERATE(5, 40, 150), 0, random);
  Position turned(Rules(13, 20, 5));
  for (const Cell move : position.moves()) turned.play({12 - move.row, move.column});
  const Board board = board_of(position);
  const Board image = board_of(turned);
  CHECK(Evaluator(board, tuned_weights()).score() == Evaluator(image, tuned_weights()).score());
}

TEST_CASE("Shapes are the same under exact rules, until an overline spoils a line") {
  const Rules classic(15, 15, 5);
  const Rules exact(15, 15, 5, Variant::exact);
  Random random(5);
  for (int round = 0; round < 40; ++round) {
    // Marks within five cells each way make no overline with a cell among them.
    const Position patch = tense_position(Rules(5, 5, 5), random.below(20), 0, random);
    const auto spot_of = [&](Cell cell) { return classic.index(cell + Cell{round % 11, 5}); };
    Board usual(classic);
    Board strict(exact);
    for (const Cell move : patch.moves()) {
      usual.play(spot_of(move));
      strict.play(spot_of(move));
    }
    for (const Cell empty : patch.legal_moves())
      CHECK(strict.shapes(spot_of(empty)) == usual.shapes(spot_of(empty)));
  }
  const auto shapes_at_c8 = [](const Rules& rules) {
    return board_of(read_moves("a8 a1 b8 a3 e8 a5 f8", rules)).shapes(rules.index({2, 7}));
  };
  CHECK(shapes_at_c8(exact) != shapes_at_c8(classic));
}

TEST_CASE("The history's correction follows the errors after the same two moves, for that side alone") {
  Board board = board_of(read_moves("h8 i9", Rules(15, 15, 5)));
  const Selectivity selectivity;
  History history(board, selectivity);
  for (int round = 0; round < 40; ++round) history.correct(100, 8 * one_ply);
  CHECK(std::abs(history.correction() - 100) <= 1);
  board.play(0);
  CHECK(history.correction() == 0);
}

TEST_CASE("The defences against a double four are all the moves that do not lose to one") {
  const Rules rules = any_rules();
  Random random(4);
  for (int round = 0; round < 60; ++round) {
    const Position position = tense_position(rules, random.below(rules.cell_count()), 0, random);
    Board board = board_of(position);
    if (!board.has(board.waiter(), ThreatKind::double_four)) continue;
    const Spots found = defences(board);
    for (const Cell move : position.legal_moves()) {
      board.play(rules.index(move));
      const bool holds =
          board.has(board.waiter(), ThreatKind::five) || !board.has(board.mover(), ThreatKind::double_four);
      board.undo();
      CHECK(found.contains(rules.index(move)) == holds);
    }
  }
}

}  // namespace
}  // namespace tictactoe::lines
