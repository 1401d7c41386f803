#include "support/catch.hpp"
#include "text/run.hpp"

namespace tictactoe {
namespace {

TEST_CASE("puzzle prints as many as are asked for, and a seed repeats them") {
  const std::string command = "puzzle --json --board 6 --count 5 --moves 3 --seed ";
  const Run result = run(command + "1");
  CHECK(result.status == exit_done);
  CHECK(occurrences(result.out, R"({"record":"board 6x6 line 4 rules classic )") == 5);
  CHECK(occurrences(result.out, R"("goal":"win","moves":3,"solutions":[")") == 5);
  CHECK(run(command + "1").out == result.out);
  CHECK(run(command + "2").out != result.out);
  CHECK(occurrences(run("puzzle --count 2").out, "Solutions: ") == 2);
}

TEST_CASE("a puzzle that cannot be made is refused with the cause") {
  for (const char* moves : {"4", "9"}) {
    const Run result = run(std::string("puzzle --json --moves ") + moves);
    CHECK(result.status == exit_failed);
    CHECK(has(result.out, R"({"error":"there is no puzzle with a win in )"));
    CHECK(has(result.errors, moves));
  }
  for (const char* option : {"--moves 0", "--moves 10", "--count 0", "--count many"}) {
    CHECK(run(std::string("puzzle ") + option).status == exit_usage);
  }
}

TEST_CASE("the terminal sets a puzzle, refutes a wrong move and goes on to the next") {
  const std::string out = run("play", "puzzle board 3x3 a1 b2 c3\nc1\nb2\nhint\nb1\nnext\nmenu\n0\n").out;
  CAPTURE(out);
  CHECK(has(out, "Not that one"));
  CHECK(has(out, "The numbered moves: a3 "));
  CHECK(has(out, "That cell is taken"));
  CHECK(has(out, "Make a threat of your own"));
  CHECK(occurrences(out, "Solved!") == 1);
  CHECK(occurrences(out, "Choose: ") == 2);
}

TEST_CASE("the terminal lists the lessons and shows the one chosen") {
  const std::string out = run("play", "3\n99\n3\n3\n").out;
  CHECK(has(out, "numbered from 1 to 21"));
  CHECK(has(out, "which is called a fork"));
  CHECK(has(out, "Win in 2"));
}

}  // namespace
}  // namespace tictactoe
