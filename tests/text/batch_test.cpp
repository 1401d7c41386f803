#include "text/batch.hpp"

#include "support/catch.hpp"
#include "text/run.hpp"

namespace tictactoe {
namespace {

TEST_CASE("analyze gives every move's value, and a reason for the best") {
  const Json answer = Json::parse(run("analyze --json a1 b2 c3").out);
  CHECK(answer["status"] == "playing");
  CHECK(answer["solved"] == true);
  CHECK(answer["values"] ==
        Json::parse(R"({"b1":"draw","c1":"loss4","a2":"draw","c2":"draw","a3":"loss4","b3":"draw"})"));
  CHECK(answer["values"][answer["best"].get<std::string>()] == "draw");
  CHECK(Json::parse(run("analyze --json a1 a2 b1 b2").out)["reason"] == "win");
  CHECK(occurrences(run("analyze a1 b2 c3").out, "loss4") == 2);
}

TEST_CASE("analyze gives the best line and the chances, and calls them an estimate only where they are one") {
  const Json won = Json::parse(run("analyze --json a1 a2 b1 b2").out);
  CHECK(won["line"] == Json::array({"c1"}));
  CHECK(won["chances"] == 1);
  const Json lost = Json::parse(run("analyze --json a1 b2 c3 c1 a3").out);
  CHECK(lost["line"].size() == 2);
  CHECK(lost["chances"] == 0);
  CHECK(has(run("analyze a1 a2 b1 b2").out, "Best play: c1\n"));
  CHECK_FALSE(has(run("analyze b2").out, "Estimated"));
  const std::string open = run("analyze --board 15 --time 5 h8").out;
  CHECK(has(open, "Likely play: "));
  CHECK(has(open, "Estimated chances for O: "));
}

TEST_CASE("rounding keeps an estimate apart from a proof") {
  CHECK(rounded(0.99999) == 0.999);
  CHECK(rounded(0.00001) == 0.001);
  CHECK(rounded(1) == 1);
}

TEST_CASE("a finished game has no values and no best") {
  CHECK(run("analyze --json a1 a2 b1 b2 c1").out == "{\"status\":\"x_won\",\"solved\":true,\"values\":{}}\n");
}

TEST_CASE("a bad line is answered in its place, and the rest go on") {
  const Run result = run("analyze --json", "\r\nb2 a1 b2\nB2,A1\n");
  const auto lines = split(result.out, '\n');
  REQUIRE(lines.size() == 3);
  CHECK(Json::parse(lines[0])["values"].size() == 9);
  CHECK(Json::parse(lines[1])["error"] == "move 3 (b2): that cell is taken");
  CHECK(Json::parse(lines[2])["values"].size() == 7);
  CHECK(result.status == exit_failed);
}

TEST_CASE("a terminal shows an error once") {
  const Run result = run("move a1 a1", "", true);
  CHECK(occurrences(result.out + result.errors, "that cell is taken") == 1);
}

TEST_CASE("any bytes get one line of valid JSON for each line") {
  Random random(4);
  for (int round = 0; round < 300; ++round) {
    const std::string input = mutated("b2 a1，c3 1. c1", random) + "\n";
    const auto lines = split(run("analyze --json --time 5", input).out, '\n');
    CAPTURE(input);
    REQUIRE(std::ssize(lines) == occurrences(input, "\n"));
    for (const std::string& line : lines) REQUIRE(Json::accept(line));
  }
}

TEST_CASE("move answers at a level, and a seed repeats its choices") {
  CHECK(run("move --level master a1").out == "b2\n");
  CHECK(run("move a1 a2 b1 b2 c1").out == "error: the game is already over\n");
  const std::string empty_boards(30, '\n');
  CHECK(run("move --level beginner --seed 5", empty_boards).out ==
        run("move --level beginner --seed 5", empty_boards).out);
  CHECK(run("move --level beginner --seed 5", empty_boards).out !=
        run("move --level beginner --seed 6", empty_boards).out);
}

TEST_CASE("review judges a file or the input") {
  const TemporaryFolder folder;
  const std::string record = "a1 b2 c3 c1 a3 a2 b3";
  const Json review = Json::parse(run("review --json " + folder.write("game.txt", record)).out);
  CHECK(review["turning_point"] == 4);
  CHECK(review["decided"] == true);
  CHECK(review["moves"][0] == Json{{"cell", "a1"}, {"verdict", "good"}, {"chances", 0.5}});
  CHECK(review["moves"][3]["reason"] == "allows_fork");
  CHECK(review["moves"][3]["chances"] == 1);
  CHECK(review["moves"][3]["line"].size() == 3);
  CHECK(review["moves"][3]["line"][0] == "a3");
  CHECK(review["moves"][3]["better_line"][0] == review["moves"][3]["better"]);
  CHECK(has(run("review -", record).out, "  What it allowed: a3 "));
  CHECK(has(run("review -", record).out, "Move 4 decided it"));
  CHECK(has(run("review --lang zh -", record).out, "第 4 手"));
  CHECK(has(run("review /no/such/file").errors, "there is no such file"));
  CHECK(has(run("review /dev/zero").errors, "at most 1 MB"));
}

TEST_CASE("analyze, move and review take a set-up, and count moves from it") {
  const std::string start = "setup x a1 c3 o b2 turn o";
  CHECK(Json::parse(run("analyze --json " + start).out)["values"] ==
        Json::parse(run("analyze --json a1 b2 c3").out)["values"]);
  CHECK(run("move setup x a1 b1 o a2 b2 turn o").out == "c2\n");
  CHECK(Json::parse(run("review --json -", start + " c1 a3 a2 b3").out)["turning_point"] == 1);
  CHECK(has(run("review -", start + " c1 a3 a2 b3").out, "Move 1: O slipped with c1"));
  CHECK(run("move setup x a1 a1 turn o").out == "error: set-up (a1): that cell is given twice\n");
}

TEST_CASE("review reads a file under --rules, and says what it assumed on the error stream") {
  const std::string renju = "(;RU[4];B[hh])";
  CHECK(has(run("review -", renju).errors, "this is renju"));
  CHECK(run("review --rules exact --time 1 -", renju).status == exit_done);
  const Run result = run("review --json -", "Our misère game\nb2");
  CHECK(Json::accept(result.out));
  CHECK(has(result.errors, "which the title names"));
}

TEST_CASE("wrong usage is named, with status 2") {
  const auto [arguments, cause] = GENERATE(table<std::string, std::string>({
      {"", "a command is needed"},
      {"analyze --colour", "--colour"},
      {"analyze --board 2", "each side is 3 to 20"},
      {"analyze --board 4x4 --line 5", "does not fit"},
      {"analyze --rules vanishing --board 4", "only on 3x3"},
      {"move --level wizard", "wizard"},
      {"move --time 0", "--time"},
      {"move --threads 0", "--threads"},
      {"play --x", "--x needs a value"},
      {"analyze --json=1 b2", "--json takes no value"},
      {"games --board 4", "--board"},
      {"review", "RECORD"},
      {"move --lang fr", "--lang"},
  }));
  const Run result = run(arguments);
  CAPTURE(arguments, result.errors);
  CHECK(result.status == exit_usage);
  CHECK(has(result.errors, cause));
  CHECK(result.out.empty());
}

TEST_CASE("help and the version go to the output") {
  CHECK(run("--version").out == "tictactoe-cli " + std::string(version()) + "\n");
  CHECK(has(run("analyze --help").out, "--json"));
  CHECK(has(run("review --help").out, "Usage: tictactoe-cli review [OPTIONS] RECORD\n"));
  CHECK(has(run("--lang zh --help").out, "用法：tictactoe-cli [选项] 命令\n"));
  CHECK(has(run("--lang zh move --help").out, "参数：\n  MOVES"));
  CHECK(run("--lang zh move --help").out == run("move --help --lang zh").out);
  CHECK(run("move --lang zh b2 --colour").errors == run("move b2 --colour --lang zh").errors);
}

}  // namespace
}  // namespace tictactoe
