#include "app/records/reading.hpp"

namespace tictactoe {
namespace {

Game game_of(std::string_view text) { return read_record(text, RecordDefaults()).game; }

TEST_CASE("SGF counts rows from the bottom, however it is laid out") {
  const char* written =
      GENERATE("(;SZ[15];B[hh];W[ig])", "\uFEFF\r\n( ;GM[1]KM[6.5]RU[Japanese]\r\n ;B [hh] ;\r\nW[ig] )\r\n",
               "(;GM[5]CA[gb2312]PB[\xD5\xC5];B[hh]C[a1 \\] (;W[aa\\]) {0} \\\\];C[a node with no "
               "move];W[ig]LB[aa:1][bb:2])",
               "(;GaMe[4]RU[0]PW[misere];Black[hh](;White[ig]))");
  CAPTURE(written);
  CHECK(reading_of(written) == record_of("board 15 h8 i9"));
}

TEST_CASE("SGF gives its board and its rules") {
  CHECK(reading_of("(;GM[4]SZ[20]RU[1];B[tt];W[aa])") == record_of("board 20 rules exact t1 a20"));
  CHECK(reading_of("(;SZ[9:7];B[ia])") == record_of("board 9x7 line 5 i7"));
  CHECK(reading_of("(;RU[Renju];B[hh])", asking(Variant::exact)) == record_of("board 15 rules exact h8"));
  CHECK(game_of("(;B[aa];W[ac];B[ba];W[cc];B[ca];W[ec];B[ea];W[gc];B[fa];W[ic];B[da];W[kc])")
            .rules()
            .variant() == Variant::exact);
}

TEST_CASE("the first variation is the main line, and the others are kept") {
  const Game game = game_of("(;B[hh](;W[ih];B[aa](;W[bb])(;W[cc]))(;W[ig];B[dd]))");
  CHECK(write_moves(game.position().moves()) == "h8 i8 a15 b14");
  CHECK(game.branches() ==
        std::vector<Game::Branch>{{0, game.moves()}, {3, {cell("c13")}}, {1, {cell("i9"), cell("d12")}}});
}

TEST_CASE("set-up stones and the turn are read") {
  CHECK(reading_of("(;AB[hh][aa:bb]AW[ig]PL[B])") ==
        record_of("board 15 setup x h8 a15 b15 a14 b14 o i9 turn x"));
  CHECK(reading_of("(;;AB[hh]AW[ig];W[aa])") == record_of("board 15 setup x h8 o i9 turn o a15"));
  CHECK(reading_of("(;AB[hh])") == record_of("board 15 setup x h8 turn o"));
}

TEST_CASE("of several games the first opens, and the player is told") {
  const Record record = read_record("(;B[hh])\n(;B[aa])", RecordDefaults());
  CHECK(write_moves(record.game.moves()) == "h8");
  CHECK(record.note.value_or("").key() == "record.first_game");
}

TEST_CASE("another game's SGF, or a broken one, is refused by cause") {
  const auto [text, cause] = GENERATE(table<std::string, std::string>({
      {"(;GM[1]SZ[19];B[pd];W[])", "error.sgf_pass 2"},
      {"(;GM[1]SZ[19];B[pd];W[tt])", "error.sgf_pass 2"},
      {"(;SZ[9];B[ba];W[aa];B[ab];W[ee];B[aa])", "error.sgf_capture 5"},
      {"(;GM[1]SZ[19]KM[6.5];B[pd];W[dp])", "error.other_game other_game.go"},
      {"(;GM[11]SZ[11];B[e4])", "error.sgf_game 11"},
      {"(;RU[4];B[hh])", "error.other_game other_game.renju"},
      {"(;RU[Caro];B[hh])", "error.other_game other_game.caro"},
      {"(;RU[Pente];B[hh])", "error.other_game other_game.unknown"},
      {"(;B[hh];B[ii])", "error.sgf_turn 2"},
      {"(;B[hp])", "error.sgf_point hp 15x15"},
      {"(;SZ[25];B[hh])", "error.board 25x25"},
      {"(;AB[hh]AW[hh])", "error.setup h8 cause.twice"},
      {"(;B[hh];AW[aa])", "error.sgf_stones"},
      {"(;RE[W+]AB[aa:da];B[ea])", "error.result w+ result.side_wins"},
      {"(;B[hh];W[ig]", "error.sgf_cut"},
      {"(;B[hh]C[\\", "error.sgf_cut"},
      {"(;B[hh];w[ig])", "error.sgf_syntax w[ig])"},
      {"(;B[hh]);W[ig]", "error.sgf_syntax ;W[ig]"},
      {"(;B[hh](;W[ig]);W[aa])", "error.sgf_syntax ;W[aa])"},
  }));
  CHECK(reading_of(text) == cause);
}

TEST_CASE("deep nesting is refused") {
  std::string nested;
  while (nested.size() < max_record_bytes) nested += "(;";
  CHECK(reading_of(nested).starts_with("error.sgf_deep"));
}

TEST_CASE("any tree that SGF holds reads back the same") {
  Random random(3);
  for (int round = 0; round < 60; ++round) {
    const Rules rules(5 + random.below(16), 3 + random.below(18), 5,
                      round % 2 == 0 ? Variant::classic : Variant::exact);
    REQUIRE(has_sgf(rules));
    Game game(round % 3 == 0 ? Position(rules, Setup{{cell("a1"), cell("b3")}, {cell("e2")}, Mark::o})
                             : Position(rules));
    for (int step = 0; step < round; ++step) {
      if (random.chance(0.2)) game.seek(random.below(game.cursor() + 1));
      if (!game.position().over()) game.play(random.pick(game.position().legal_moves()));
    }
    const Game read = game_of(write_sgf(game));
    CAPTURE(write_sgf(game));
    REQUIRE(write_record(read.position()) == write_record(game.end()));
    REQUIRE(read.branches() == game.branches());
  }
  CHECK_FALSE(has_sgf(Rules()));
  CHECK_FALSE(has_sgf(Rules(15, 15, 5, Variant::misere)));
}

}  // namespace
}  // namespace tictactoe
