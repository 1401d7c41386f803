#include "app/records/reading.hpp"
#include "tictactoe/app/catalogue.hpp"
#include "tictactoe/app/words.hpp"

namespace tictactoe {
namespace {

RecordDefaults in_view(const Rules& rules) { return {.rules = rules, .may_widen = true}; }

Rules rules_of(std::string_view record, const RecordDefaults& defaults = {}) {
  return read_record(record, defaults).game.rules();
}

TEST_CASE("titles, labels, tags, comments and a result leave the moves whole") {
  const char* written = GENERATE(
      "Moves: b2 a2\na1 c3 c1 b1 a3", "棋谱：b2 a2 a1\nc3 c1 b1 a3\n", "Game 1 - b2 a2\na1 c3 c1 b1 a3",
      "Game A: b2\na2\na1\nc3\nc1\nb1\na3", "My game\nvs Dad\nb2 a2 a1 c3 c1 b1 a3",
      "我的对局\r\n\r\nboard 3×3\r\nb2 a2 a1 c3 c1 b1 a3", "Rules of thumb\nb2 a2 a1 c3 c1 b1 a3",
      "Won 2x1\nb2 a2 a1 c3 c1 b1 a3", "Line 5 practice\nb2 a2 a1 c3 c1 b1 a3",
      "Club night, board 4\nb2 a2 a1 c3 c1 b1 a3", "Rules classic evening\nb2 a2 a1 c3 c1 b1 a3",
      "Notes v2\n2027-01-04T10:30:15Z\nb2 a2 a1 c3 c1 b1 a3",
      "Player1 vs Player2\nWinner: X\n1. b2 a2 2. a1 c3 3. c1 b1 4. a3",
      "[Event \"Round b1\"]\n[X \"Ultimate\"]\n[Result \"1-0\"]\n\n1. b2 a2 2. a1 c3 3. c1 b1 4. a3# 1-0",
      "[Moves \"b2 a2\"]\na1 c3 c1 b1 a3",
      "{a start} b2 a2 {the ultimate slip;\na1 holds} a1 c3 c1 b1 a3 {done}", "b2_a2_a1_c3_c1_b1_a3",
      "b2 a2 a1 c3 c1 b1 a3 1-0", "b2 a2 a1 c3 c1 b1 a3\nX wins.", "b2 a2 a1 c3 c1 b1 a3#",
      "b2 a2 a1 c3 c1 b1 a3 *", "b2 a2 a1 c3 c1 b1 a3\n结果：X 获胜");
  CAPTURE(written);
  CHECK(reading_of(written) == record_of("b2 a2 a1 c3 c1 b1 a3"));
}

TEST_CASE("a game's name as the menu writes it is read, in any language and with or without its size") {
  std::vector<Rules> games = named_games();
  const auto named = std::ssize(games);
  games.insert(games.end(), {Rules(7, 6, 4), Rules(5, 5, 3), Rules(19, 19, 6, Variant::exact),
                             Rules(5, 5, 4, Variant::misere)});
  for (const std::string& language : languages()) {
    for (int index = 0; index < std::ssize(games); ++index) {
      const Rules& game = games[index];
      std::string title = Catalogue(language).say(game_title(game));
      CAPTURE(title);
      CHECK(rules_of(title + "\nb2") == game);
      CHECK(rules_of("[Game \"" + title + "\"]\nb2", in_view(Rules(8, 8, 5, Variant::misere))) == game);
      if (index >= named || !has(title, " × ")) continue;
      title.erase(title.rfind(' ', title.find(" × ") - 1));
      CHECK(rules_of(title + ": b2", in_view(Rules(20, 20, 5))) == game);
    }
  }
}

TEST_CASE("a record states its game in any of several ways") {
  for (const char* heading : {"misere\n", "Misère: ", "{misère} ", "{Our misère game}\n",
                              "[Variant \"misere\"]\n", "My game\nrules misere\n"}) {
    CHECK(reading_of(heading + std::string("b2 a2")) == record_of("rules misere b2 a2"));
  }
  CHECK(rules_of("15×15\r\nh8") == Rules(15, 15, 5));
  CHECK(rules_of("五子棋\nb2") == Rules(15, 15, 5));
  CHECK(rules_of("4 in a row\nb2") == Rules(6, 6, 4));
  CHECK(rules_of("4x4, line 3\nb2") == Rules(4, 4, 3));
  CHECK(rules_of("Five in a row, exact\nb2") == Rules(15, 15, 5, Variant::exact));
  CHECK(reading_of("A puzzle\nrules misere\nsetup x b2\no a1 turn o") ==
        record_of("rules misere setup x b2 o a1 turn o"));
  CHECK(reading_of(record_of("")) == record_of(""));
}

TEST_CASE("the options fill in what a record leaves open") {
  CHECK(rules_of("3x3\nb2", asking(Variant::misere)) == Rules(Variant::misere));
  CHECK(rules_of("board 7x5\nb2", asking(Variant::misere)) == Rules(7, 5, 4, Variant::misere));
  CHECK(rules_of("rules classic\nb2", asking(Variant::misere)) == Rules());
  CHECK(rules_of("misere\nb2", {Rules(5, 5, 4)}) == Rules(5, 5, 4, Variant::misere));
  CHECK(rules_of("A classic game\nb2", in_view(Rules(15, 15, 5))) == Rules(15, 15, 5));
}

TEST_CASE("a name amid a title is read and pointed out, unless the game is stated in full") {
  const Record record = read_record("Our misère evening\nb2", RecordDefaults());
  CHECK(record.game.rules() == Rules(Variant::misere));
  CHECK(record.note.value_or("").key() == "record.by_title");
  CHECK(reading_of("The ultimate rematch\nb2 a1").starts_with("error.by_title error.move"));
  CHECK(rules_of("The ultimate rematch\nboard 3x3 line 3 rules classic\nb2 a1") == Rules());
}

TEST_CASE("what could be a move or a game's name, and cannot be read, is refused") {
  const auto [record, cause] = GENERATE(table<std::string, std::string>({
      {"rules misre\nb2 a2", "error.not_rules misre"},
      {"rules chess\nb2 a2", "error.not_rules chess"},
      {"Ultimtae\nb2", "error.not_rules ultimtae"},
      {"board 4 line three\nb2", "error.not_a_line three"},
      {"board 4 misre\nb2", "error.not_a_setting misre"},
      {"misere\nrules vanishing\nb2", "error.two_games"},
      {"Renju\nh8", "error.other_game other_game.renju"},
      {"Movesb2a1\nc3", "error.move 1 movesb2a1 cause.not_a_cell"},
      {"bb2 a1 c3", "error.move 1 bb2 cause.not_a_cell"},
      {"Moves: 2b a1 c3", "error.move 1 2b cause.not_a_cell"},
      {"z9\na1\nc3", "error.move 1 z9 cause.off_board"},
      {"My a1 opening\nb2 c3", "error.move 2 opening cause.not_a_cell"},
      {"Game A1\nb2 c3", "error.cell_in_title a1"},
      {"turn o b2", "error.move 1 turn cause.not_a_cell"},
      {"b2 a1 misere", "error.move 3 misere cause.not_a_cell"},
      {"b2 {a1 c3", "error.open_comment {a1 c3"},
      {"Only a title", "error.no_moves"},
      {"", "error.no_moves"},
  }));
  CHECK(reading_of(record) == cause);
}

TEST_CASE("a result that contradicts a finished board is refused, and a resignation is not") {
  for (const std::string result : {"0-1", "O wins", "1/2-1/2", "平局", "[Result \"0-1\"]"}) {
    CHECK(reading_of("b2 a2 a1 c3 c1 b1 a3\n" + result).starts_with("error.result"));
    CHECK(reading_of("b2 a2\n" + result) == record_of("b2 a2"));
  }
  CHECK(reading_of("misere b2 a2 a1 c3 c1 b1 a3 1-0").starts_with("error.result"));
  CHECK(reading_of("b2 a1 c3 a3 a2 c2 b1 b3 c1#").starts_with("error.result"));
}

TEST_CASE("in the window, bare moves that cannot fit open as five in a row") {
  const Record record = read_record("h8i9j10", in_view(Rules()));
  CHECK(write_record(record.game.position()) == record_of("board 15 h8 i9 j10"));
  CHECK(record.note.value_or("").key() == "record.widened");
  CHECK(rules_of("e5 a1 j10", in_view(Rules(Variant::ultimate))) == Rules(15, 15, 5));
  CHECK(reading_of("h8i9j10") == "error.move 1 h8 cause.off_board");
  CHECK(reading_of("h8 t20", in_view(Rules())) == "error.move 1 h8 cause.off_board");
  CHECK(reading_of("board 3\nh8", in_view(Rules())) == "error.move 1 h8 cause.off_board");
  CHECK(reading_of("b2 b2", in_view(Rules())) == "error.move 2 b2 cause.taken");
}

TEST_CASE("a file that is no text is called what it is") {
  using namespace std::string_literals;
  CHECK(reading_of("\xFFRenLib\xFF\x03\0"s) == "error.renlib");
  CHECK(reading_of("\x89PNG\r\n\x1A\n\0\0"s) == "error.binary");
  CHECK(reading_of("\xFF\xFE"
                   "b\0002\0"s) == "error.not_text");
}

TEST_CASE("a record is refused past 1 MB and not before") {
  std::string record = "b2";
  record.resize(max_record_bytes, ' ');
  CHECK(reading_of(record) == record_of("b2"));
  CHECK(reading_of(record + " ") == "error.too_large");
}

}  // namespace
}  // namespace tictactoe
