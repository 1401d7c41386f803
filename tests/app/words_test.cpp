#include "tictactoe/app/words.hpp"

#include "support/catch.hpp"
#include "tictactoe/app/catalogue.hpp"

namespace tictactoe {
namespace {

TEST_CASE("every variant has its name and its rules, and every game in the menu a tile and a sample") {
  const Catalogue words(GENERATE(from_range(languages())));
  for (Variant variant : every<Variant>()) {
    const Rules rules(variant);
    for (const Phrase& phrase :
         {game_title(rules), short_rule(rules), full_rules(rules), Phrase("variant", name(variant))}) {
      CHECK_NOTHROW(words.say(phrase));
    }
    CHECK(words.say("help.--rules").find(name(variant)) != std::string::npos);
    CHECK(words.entries().at("error.not_rules").find(name(variant)) != std::string::npos);
  }
  for (const NamedGame& game : menu_games()) {
    CHECK_NOTHROW(words.say({"game", std::string(game.name) + ".tile"}));
    CHECK(sample_position(game.rules).move_count() >= 5);
  }
}

}  // namespace
}  // namespace tictactoe
