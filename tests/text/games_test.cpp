#include <nlohmann/json.hpp>

#include "support/catch.hpp"
#include "text/run.hpp"

namespace tictactoe {
namespace {

/// A data folder of its own on every platform, with this as the game in hand.
Run run_with_game(const std::string& arguments, const std::string& game) {
  const TemporaryFolder home;
  const std::string path = home.path().string();
  const Variable posix("XDG_DATA_HOME", path.c_str());
  const Variable windows("APPDATA", path.c_str());
  std::filesystem::create_directory(home.path() / "tictactoe");
  home.write("tictactoe/game.json", game);
  Run result = run(arguments);
  CHECK(home.read("tictactoe/game.json") == game);
  return result;
}

TEST_CASE("games prints a record that analyze reads, and with --json all that is known") {
  const std::string game = R"({"version": 1, "began": 86400000000000, "touched": true, "played": 2,
      "game": "board 4x4 line 4 rules classic setup x a1 o turn o", "moves": "b2 c3 d4", "variations": ["1 a4"]})";
  const Run plain = run_with_game("games", game);
  CHECK(plain.status == exit_done);
  CHECK(plain.out == "board 4x4 line 4 rules classic setup x a1 o turn o b2 c3\n");
  CHECK(run("analyze --time 1", plain.out).status == exit_done);
  CHECK(nlohmann::json::parse(run_with_game("games --json", game).out) == nlohmann::json::parse(R"({
      "record": "board 4x4 line 4 rules classic setup x a1 o turn o b2 c3", "status": "playing",
      "began": "1970-01-02T00:00:00Z", "x": "human", "o": "medium", "origin": "fresh", "assisted": false,
      "undone": "d4", "variations": [{"ply": 1, "moves": "a4"}]})"));
}

TEST_CASE("games names a damaged game, and leaves it where it is") {
  const Run result = run_with_game("games", "{");
  CHECK(result.status == exit_failed);
  CHECK(result.out.empty());
  CHECK(result.errors == "error: the saved game game.json is damaged\n");
}

}  // namespace
}  // namespace tictactoe
