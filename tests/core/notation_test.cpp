#include "support/catch.hpp"
#include "support/positions.hpp"
#include "support/refusals.hpp"
#include "support/text.hpp"

namespace tictactoe {
namespace {

std::string tidied(std::string_view moves) { return write_record(read_moves(moves, Rules())); }

std::string refusal_of(std::string_view moves) {
  return outcome_of([&] { return tidied(moves); });
}

TEST_CASE("a move list reads the same however people write it") {
  const char* written = GENERATE(
      "b2 a1 c3", "B2 A1 C3", "b2,a1,c3", "b2; a1; c3;", "b2a1c3", "b2_a1_c3", "b2，a1、c3。",
      "Ｂ２　Ａ１　Ｃ３", "1. b2 a1 2. c3", "1.b2 2.a1 3.c3", "1. b2\r\n2. a1\r\n3. c3\r\n", "\uFEFFb2 a1 c3",
      "\n\nb2\n\na1\n\nc3\n\n", "BOARD 3X3 LINE 3 RULES CLASSIC\nb2 a1 c3", "board 3 b2 a1 c3", "b2\ta1\rc3");
  CAPTURE(written);
  CHECK(tidied(written) == "board 3x3 line 3 rules classic\nb2 a1 c3\n");
}

TEST_CASE("cells with two digits need no separator") {
  CHECK(tidied("board 15\nh10i11a1") == "board 15x15 line 5 rules classic\nh10 i11 a1\n");
}

TEST_CASE("a list's own rules come before the given ones") {
  CHECK(read_moves("b2", Rules(6, 6, 4)).rules() == Rules(6, 6, 4));
  CHECK(read_moves("rules ultimate\ne5", Rules(6, 6, 4)).rules() == Rules(Variant::ultimate));
  CHECK(read_moves("board 7x5\nb2", Rules(Variant::misere)).rules() == Rules(7, 5, 4));
}

TEST_CASE("a broken list is refused with the move's number and the cause") {
  CHECK(refusal_of("b2 a1 b2") == "error.move 3 b2 cause.taken");
  CHECK(refusal_of("b2 d1") == "error.move 2 d1 cause.off_board");
  CHECK(refusal_of("b2 a0") == "error.move 2 a0 cause.off_board");
  CHECK(refusal_of("b2 oops") == "error.move 2 oops cause.not_a_cell");
  CHECK(refusal_of("a1 a2 b1 b2 c1 c2") == "error.move 6 c2 cause.game_over");
  CHECK(refusal_of("rules ultimate\ne5 a1") == "error.move 2 a1 cause.wrong_board");
  CHECK(refusal_of("board 21\na1").starts_with("error.board"));
  CHECK(refusal_of("board 3 line 4\na1").starts_with("error.line_fit"));
  CHECK(refusal_of(std::string("b\0002\0", 4)) == "error.not_text");
  CHECK_FALSE(has(refusal_of("b2 \x1B[2J"), "\x1B"));
}

TEST_CASE("a set-up stands before the moves, and is written as it is read") {
  const std::string record = "board 15x15 line 5 rules classic setup x h8 i9 j10 o h9 o9 turn o\ng7 k11\n";
  const Position position = read_moves(record, Rules());
  CHECK(position.move_count() == 2);
  CHECK(position.at(cell("o9")) == Mark::o);
  CHECK(position.at(cell("g7")) == Mark::o);
  CHECK(position.at(cell("k11")) == Mark::x);
  CHECK(write_record(position) == record);
  for (const char* written : {"setup x o b2 turn x", "SETUP O: B2, TURN: X", "setup o b2 x turn x"}) {
    CHECK(write_start(position_after(written)) == "board 3x3 line 3 rules classic setup x o b2 turn x");
  }
  CHECK(position_after(write_start(position_after("setup turn o"))).turn() == Mark::o);
}

TEST_CASE("an impossible set-up is refused with the cause") {
  CHECK(refusal_of("setup x b2 o b2 turn x") == "error.setup b2 cause.twice");
  CHECK(refusal_of("setup x b2 b2 turn x") == "error.setup b2 cause.twice");
  CHECK(refusal_of("setup x d1 turn o") == "error.setup d1 cause.off_board");
  CHECK(refusal_of("setup x b2 o a1 a2 a3 turn x") == "error.setup a1 cause.finished_line");
  CHECK(refusal_of("rules ultimate setup x e5 turn o") == "error.setup_rules variant.ultimate");
  CHECK(refusal_of("rules vanishing setup turn o") == "error.setup_rules variant.vanishing");
  CHECK(refusal_of("setup x b2 o a1") == "error.setup_form");
  CHECK(refusal_of("setup b2 turn o") == "error.setup_form");
  CHECK(refusal_of("setup x b2 turn z") == "error.not_a_side z");
  CHECK(refusal_of("setup x b2 turn o a1 b2") == "error.move 2 b2 cause.taken");
  CHECK_FALSE(position_after("board 4 line 3 rules exact setup x a1 b1 c1 d1 turn o").over());
}

}  // namespace
}  // namespace tictactoe
