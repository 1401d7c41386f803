#include <set>

#include "app/sessions.hpp"
#include "support/catch.hpp"
#include "support/folder.hpp"
#include "tictactoe/app/catalogue.hpp"
#include "tictactoe/app/coach_words.hpp"

namespace tictactoe {
namespace {

std::set<std::string> placeholders(const std::string& entry) {
  std::set<std::string> names;
  for (const std::string& part : split(entry, '{')) {
    if (has(part, "}")) names.insert(part.substr(0, part.find('}')));
  }
  return names;
}

std::string summary(const char* moves, std::optional<Mark> player) {
  Engine engine;
  const Position end = position_after(moves);
  const Remark remark = game_remark(end, review_game(engine, end, {}), player);
  return Catalogue("en").say(remark.heading) + ": " + Catalogue("en").say(remark.text);
}

TEST_CASE("every catalogue has the same keys and placeholders") {
  const Catalogue english("en");
  CHECK(languages().size() >= 2);
  for (const std::string& language : languages()) {
    const Catalogue other(language);
    CHECK(other.entries().size() == english.entries().size());
    for (const auto& [key, entry] : english.entries()) {
      CAPTURE(language, key);
      REQUIRE(other.entries().contains(key));
      CHECK(placeholders(other.entries().at(key)) == placeholders(entry));
    }
  }
}

TEST_CASE("every reason has a sentence") {
  for (const std::string& language : languages()) {
    const Catalogue words(language);
    for (Reason reason : every<Reason>()) {
      Explanation explanation;
      explanation.reason = reason;
      CHECK_FALSE(words.say(explanation_words(explanation, Mark::x, Rules())).empty());
    }
  }
}

TEST_CASE("the locale chooses the language, LC_ALL first") {
  const Variable all("LC_ALL", "");
  const Variable messages("LC_MESSAGES", nullptr);
  const Variable lang("LANG", GENERATE("zh_CN.UTF-8", "zh_TW", "zh"));
  CHECK(locale_language() == "zh");
  const Variable french("LC_MESSAGES", "fr_FR.UTF-8");
  CHECK(locale_language() == "en");
  const Variable singapore("LC_ALL", "zh_SG");
  CHECK(locale_language() == "zh");
}

TEST_CASE("braces in a user's text stay text") {
  CHECK(Catalogue("en").say(Phrase("error").with("cause", Phrase::excerpt("{0} {cause}"))) ==
        "error: {0} {cause}");
}

TEST_CASE("the summary names the deciding move, why, and what was better") {
  const std::string text = summary("a1 b2 c3 c1 a3 a2 b3", Mark::o);
  CHECK(text.starts_with("Your move 4 decided it"));
  CHECK(has(text, "a3"));
  CHECK(text.ends_with("would have held the draw."));
  CHECK(summary(drawn, Mark::x).starts_with("Nobody slipped"));
}

TEST_CASE("the summary speaks first of the player's own mistake, and of a missed win") {
  CHECK(summary(o_wins, Mark::x).starts_with("You missed a win at move 5"));
  CHECK(summary(o_wins, std::nullopt).starts_with("Move 5 decided it"));
}

TEST_CASE("a move is said to decide the game only when every later one is proven good") {
  const Position end = position_after("a1 a2 b1 b2 c1");
  const Judgement good{Verdict::good, {}, {}, {}};
  Review review{good, {Verdict::mistake, {}, MoveValue{}, Explanation{}}, good, good, good};
  CHECK(game_remark(end, review, Mark::o).heading.key() == "review.you_decided");
  CHECK(game_remark(position_after("a1 a2 b1 b2 c3"), review, Mark::o).heading.key() == "review.slipped");
  review[3] = {};
  CHECK(game_remark(end, review, Mark::o).heading.key() == "review.slipped");
}

}  // namespace
}  // namespace tictactoe
