#include <nlohmann/json.hpp>

#include "app/records/reading.hpp"
#include "tictactoe/app/catalogue.hpp"

namespace tictactoe {
namespace {

TEST_CASE("a mangled record is refused in words, or else read as a game that is written and read back") {
  const std::string sample =
      GENERATE("A title\nboard 15×15 line 5 rules exact\n1. h8 i9 2. j10，k11 1-0",
               "[Game \"五子棋\"]\n{x} Moves: h8_i9 X wins",
               "Piskvorky 20x20, 11:11, 0\n10,10,5\n11,11\n-1\n1,Standard\n",
               "rules vanishing\na1 b1 c1 a2 b2 c2 b3 a1", "rules misere setup x a1 b2 o c3 turn o b1",
               "(;GM[4]SZ[15]RU[1]RE[B+]AB[aa:bb]PL[W];W[hh]C[\\]](;B[ig];W[cc])(;B[ii]))");
  const Catalogue words("en");
  Random random(1);
  int accepted = 0;
  for (int round = 0; round < 3000; ++round) {
    const std::string text = mutated(sample, random);
    CAPTURE(text);
    std::optional<Game> game;
    try {
      game = read_record(text, RecordDefaults{.rules = {}, .may_widen = round % 2 == 0}).game;
    } catch (const InputError& error) {
      REQUIRE_NOTHROW(nlohmann::json(words.say(error.cause())).dump());  // It is UTF-8.
      continue;
    }
    ++accepted;
    const std::string record = write_record(game->position());
    REQUIRE(reading_of(record) == record);
    if (has_sgf(game->rules())) REQUIRE(reading_of(write_sgf(*game)) == record);
  }
  CHECK(accepted > 50);
}

}  // namespace
}  // namespace tictactoe
