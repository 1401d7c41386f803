#include "app/records/reading.hpp"

namespace tictactoe {
namespace {

std::string psq(const std::string& lines) { return "Piskvorky 15x15, 11:11, 0\r\n" + lines; }

/// X's sixth move makes six in a row.
std::string overline() { return psq("1,1\n1,3\n2,1\n3,3\n3,1\n5,3\n5,1\n7,3\n6,1\n9,3\n4,1\n"); }

TEST_CASE("a Piskvork file is read up to the names of its engines") {
  const char* ending = GENERATE("", "-1\n", "alpha.exe\nbeta.exe\n3,3\n", "1,Freestyle15_1\n",
                                "P21.15.zip\n5row.zip\n-1\n2,Fastgame\n");
  CHECK(reading_of(psq("8,8,0\r\n9,7,1500\r\n\r\n10,15\r\n") + ending) == record_of("board 15 h8 i7 j15"));
}

TEST_CASE("a malformed line amid the moves is refused by its text") {
  CHECK(reading_of(psq("8,8,0\n8.10,22\n9,11,0\na.exe\nb.exe\n-1\n")) == "error.psq_line 8.10,22");
  CHECK(reading_of(psq("8,8,0\noops\n9,11\n")) == "error.psq_line oops");
  CHECK(reading_of(psq("8,8,0\n8,1o,22\na.exe\nb.exe\n-1\n")) == "error.psq_line 8,1o,22");
  CHECK(reading_of(psq("8,8,0\n16,1,0\n")) == "error.move 2 16,1,0 cause.off_board");
}

TEST_CASE("a Piskvork file's rules are its league's, else those asked for, else what its moves imply") {
  const auto variant = [](const std::string& text, const RecordDefaults& defaults) {
    return read_record(text, defaults).game.rules().variant();
  };
  CHECK(variant(overline() + "-1\n2,Standard2\n", asking(Variant::classic)) == Variant::exact);
  CHECK(variant(overline() + "-1\n2,Freestyle20\n", asking(Variant::exact)) == Variant::classic);
  CHECK(variant(overline(), asking(Variant::exact)) == Variant::exact);
  CHECK(variant(overline(), asking(Variant::ultimate)) == Variant::classic);
  CHECK(variant("Exactly five, with Dad\n" + overline(), {}) == Variant::exact);
  CHECK(variant("With Dad\n" + overline(), {}) == Variant::classic);
  CHECK(reading_of("Ultimate\n" + overline()) == "error.two_games");
  CHECK(variant(overline(), {}) == Variant::classic);
  CHECK(variant(overline() + "11,3\n", {}) == Variant::exact);
  CHECK(reading_of(overline() + "11,3\n", asking(Variant::classic)) == "error.move 12 11,3 cause.game_over");
}

TEST_CASE("renju and caro are refused by name, unless other rules are asked for") {
  CHECK(reading_of(psq("8,8\n-1\n1,Renju\n")) == "error.other_game other_game.renju");
  CHECK(reading_of(psq("8,8\n-1\n2,Caro\n")) == "error.other_game other_game.caro");
  CHECK(reading_of(psq("8,8\n-1\n1,Renju\n"), asking(Variant::exact)) ==
        record_of("board 15 rules exact h8"));
}

}  // namespace
}  // namespace tictactoe
