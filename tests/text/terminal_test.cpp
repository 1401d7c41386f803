#include <set>

#include "support/catch.hpp"
#include "text/run.hpp"

namespace tictactoe {
namespace {

std::string between_friends(const std::string& input, const std::string& options = "") {
  return run("play --o human" + options, "1\n" + input).out;
}

TEST_CASE("a move may be typed in any usual way") {
  const std::string typed = GENERATE("2 3", "2,3", "(2, 3)", "2，3", "（2，3）", "C2", "  c2  \r");
  CAPTURE(typed);
  CHECK(between_friends(typed + "\n") == between_friends("c2\n"));
  CHECK(between_friends(typed + "\n") != between_friends("b3\n"));
}

TEST_CASE("each bad move gets its own message and another try") {
  const auto [typed, message] = GENERATE(table<std::string, std::string>({
      {"b2", "That cell is taken"},
      {"4 1", "off the board"},
      {"0 0", "off the board"},
      {"hello", "not a move"},
      {"1.5 2", "whole numbers"},
      {"99999999999999999999 1", "far too large"},
      {"1 2 3", "two numbers"},
  }));
  const std::string out = between_friends("b2\n" + typed + "\n");
  CAPTURE(out);
  CHECK(has(out, message));
  CHECK(occurrences(out, "O to move") == 2);
}

TEST_CASE("a game ends with its result, and the menu returns") {
  const std::string out = between_friends("a1\na2\nb1\nb2\nc1\n1\nb2\na1\nc3\nc1\nb1\nb3\na2\nc2\na3\n0\n");
  CHECK(has(out, "X wins\n"));
  CHECK(has(out, "Draw\n"));
  CHECK(occurrences(out, "1 play\n0 exit") == 3);
}

TEST_CASE("the computer's move is said in words, and undo, hint and help work") {
  const Run result = run("play --o master", "1\na1\nhint\nundo\nundo\nhelp\nquit\n1\n");
  CHECK(has(result.out, "The computer plays O at b2 (row 2, column 2)."));
  CHECK(has(result.out, "Hint: "));
  CHECK(occurrences(result.out, "nothing to undo") == 1);
  CHECK(has(result.out, "take turns"));
  CHECK(result.status == exit_done);
}

TEST_CASE("a set-up typed in the menu is played on, and a bad one is refused with its cause") {
  const std::string out = run("play --o human", "setup x a1 a1\nsetup x a1 b1 o a2 b2 turn o\nc2\n").out;
  CHECK(has(out, "Not opened: "));
  CHECK(has(out, "O wins\n"));
}

TEST_CASE("a command has a short name in each language") {
  CHECK(between_friends("b2\nU\nq\nb2\n") == between_friends("b2\nundo\nquit\n"));
  CHECK(between_friends("b2\nu\n？\n", " --lang zh") == between_friends("b2\nundo\nhelp\n", " --lang zh"));
  CHECK(between_friends("b2\n悔棋\n退出\nb2\n", " --lang zh") ==
        between_friends("b2\nundo\nexit\n", " --lang zh"));
}

TEST_CASE("the board's rules line up on any size") {
  const std::string options = GENERATE(" --board 3", " --board 20", " --board 7x12", " --rules ultimate");
  std::set<std::size_t> first_bars;
  for (const std::string& line : split(between_friends("c3\n", options), '\n')) {
    if (has(line, "|")) first_bars.insert(line.find('|'));
  }
  CHECK(first_bars.size() == 1);
}

TEST_CASE("the widest board fits a terminal of 80 characters") {
  const std::string out = between_friends("t20\n", " --board 20");
  CHECK(has(out, "|X \n"));
  for (const std::string& line : split(out, '\n')) {
    if (has(line, "|") || has(line, "---")) CHECK(line.size() == 80);
  }
}

TEST_CASE("colour appears only when it is allowed") {
  CHECK(has(run("play", "1\nb2\n", true).out, "\x1B["));
  CHECK_FALSE(has(run("play", "1\nb2\n", false).out, "\x1B"));
}

TEST_CASE("every variant plays to its end in both languages") {
  const std::string rules = GENERATE("classic", "exact --board 7", "misere", "vanishing", "ultimate");
  const std::string arguments = "play --x easy --o beginner --seed 1 --time 5 --rules " + rules;
  CHECK(has(run(arguments, "1\n").out, "Score: "));
  CHECK(has(run(arguments + " --lang zh", "1\n").out, "比分"));
}

TEST_CASE("any input ends cleanly") {
  Random random(5);
  for (int round = 0; round < 200; ++round) {
    REQUIRE(run("play", mutated("1\n2 2\nundo\n(1, 3)\nhint\nredo\nc3\n", random)).status == exit_done);
  }
}

}  // namespace
}  // namespace tictactoe
