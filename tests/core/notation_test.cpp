#include "support/catch.hpp"
#include "support/positions.hpp"
#include "support/text.hpp"

namespace tictactoe {
namespace {

std::string tidied(std::string_view record) { return write_record(read_record(record, Rules())); }

/// The key of the error and its arguments, with blanks between.
std::string refusal_of(std::string_view record) {
  try {
    return "accepted " + tidied(record);
  } catch (const InputError& error) {
    std::string words = error.cause().key();
    for (const auto& argument : error.cause().arguments()) words += " " + argument.value.key();
    return words;
  }
}

TEST_CASE("a record reads the same however people write it") {
  const char* written = GENERATE(
      "b2 a1 c3", "B2 A1 C3", "b2,a1,c3", "b2; a1; c3;", "b2a1c3", "b2，a1、c3。", "Ｂ２　Ａ１　Ｃ３",
      "1. b2 a1 2. c3", "1.b2 2.a1 3.c3", "1. b2\r\n2. a1\r\n3. c3\r\n",
      "\xEF\xBB\xBF"
      "b2 a1 c3",
      "\n\nb2\n\na1\n\nc3\n\n", "My best game\nb2 a1 c3", "我的对局\r\n\r\nboard 3×3\r\nb2 a1 c3",
      "BOARD 3X3 LINE 3 RULES CLASSIC\nb2 a1 c3", "Rules of thumb\nb2 a1 c3", "Line 5 practice\nb2 a1 c3",
      "Rules classic evening\nb2 a1 c3", "board 3 b2 a1 c3", "b2\ta1\rc3");
  CAPTURE(written);
  CHECK(tidied(written) == "board 3x3 line 3 rules classic\nb2 a1 c3\n");
}

TEST_CASE("cells with two digits need no separator") {
  CHECK(tidied("board 15\nh10i11a1") == "board 15x15 line 5 rules classic\nh10 i11 a1\n");
}

TEST_CASE("a record's own rules come before the given ones") {
  CHECK(read_record("b2", Rules(6, 6, 4)).rules() == Rules(6, 6, 4));
  CHECK(read_record("rules ultimate\ne5", Rules(6, 6, 4)).rules() == Rules(Variant::ultimate));
  CHECK(read_record("board 7x5\nb2", Rules(Variant::misere)).rules() == Rules(7, 5, 4));
}

TEST_CASE("a first line that is only a size states the board, and one that goes on is a title") {
  CHECK(tidied("15×15\r\nh8") == tidied("board 15\nh8"));
  CHECK(tidied("4x4, line 3\nb2") == tidied("board 4 line 3\nb2"));
  CHECK(read_record("3x3\nb2", Rules(Variant::misere)).rules() == Rules(Variant::misere));
  for (const std::string title : {"2024", "4x4 rules of thumb", "4x4 a1 study"}) {
    CHECK(tidied(title + "\nb2") == tidied("b2"));
  }
}

TEST_CASE("a broken record is refused with the move's number and the cause") {
  CHECK(refusal_of("b2 a1 b2") == "error.move 3 b2 cause.taken");
  CHECK(refusal_of("b2 d1") == "error.move 2 d1 cause.off_board");
  CHECK(refusal_of("b2 a0") == "error.move 2 a0 cause.off_board");
  CHECK(refusal_of("b2 oops") == "error.move 2 oops cause.not_a_cell");
  CHECK(refusal_of("a1 a2 b1 b2 c1 c2") == "error.move 6 c2 cause.game_over");
  CHECK(refusal_of("rules ultimate\ne5 a1") == "error.move 2 a1 cause.wrong_board");
  CHECK(refusal_of("board 21\na1").starts_with("error.board"));
  CHECK(refusal_of("board 3 line 4\na1").starts_with("error.line_fit"));
  CHECK(refusal_of("Only a title") == "error.no_moves");
  CHECK(refusal_of(std::string("b\0002\0", 4)) == "error.not_text");
}

TEST_CASE("control characters in a refused move are shown escaped") {
  CHECK_FALSE(has(refusal_of("b2 \x1B[2J"), "\x1B"));
}

TEST_CASE("a record is refused past 1 MB and not before") {
  std::string record = "b2";
  record.resize(max_record_bytes, ' ');
  CHECK(read_record(record, Rules()).move_count() == 1);
  CHECK(refusal_of(record + " ") == "error.too_large");
}

TEST_CASE("a Piskvork file is read up to its first line that is no move") {
  const char* ending = GENERATE("", "-1\n", "alpha.exe\nbeta.exe\n3,3\n", "1,Freestyle15_1\n");
  CHECK(tidied(std::string("Piskvorky 15x15, 11:11, 0\r\n8,8,0\r\n9,7,1500\r\n10,15\r\n") + ending) ==
        "board 15x15 line 5 rules classic\nh8 i7 j15\n");
}

TEST_CASE("a mangled record is refused, or else read as a game that can be written and read again") {
  const std::vector<std::string> samples{"A title\nboard 15×15 line 5 rules exact\n1. h8 i9 2. j10，k11",
                                         "Piskvorky 20x20, 11:11, 0\n10,10,5\n11,11\n-1\n",
                                         "rules vanishing\na1 b1 c1 a2 b2 c2 b3 a1",
                                         "rules ultimate e5e4e2d5"};
  Random random(1);
  int accepted = 0;
  for (int round = 0; round < 20'000; ++round) {
    const std::string text = mutated(random.pick(samples), random);
    const std::string outcome = refusal_of(text);
    if (outcome.starts_with("error.")) continue;
    ++accepted;
    CAPTURE(text);
    REQUIRE(refusal_of(tidied(text)) == outcome);
  }
  CHECK(accepted > 1000);
}

}  // namespace
}  // namespace tictactoe
