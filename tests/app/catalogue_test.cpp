#include "tictactoe/app/catalogue.hpp"

#include <set>

#include "support/catch.hpp"
#include "support/folder.hpp"
#include "support/text.hpp"
#include "tictactoe/core/notation.hpp"

namespace tictactoe {
namespace {

/// Without the sides, which one language names where another need not.
std::set<std::string> placeholders(const std::string& key, const std::string& entry) {
  std::set<std::string> names;
  for (const std::string& part : split(plain_form(entry), '{')) {
    if (has(part, "}")) names.insert(part.substr(0, part.find('}')));
  }
  if (key.starts_with("coach.")) {
    for (const char* side : {"side", "side_s", "other", "other_s"}) names.erase(side);
  }
  for (const std::string side : {"side", "other"}) {
    if (names.erase(side + "_s") > 0) names.insert(side);
  }
  return names;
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
      CHECK(placeholders(key, other.entries().at(key)) == placeholders(key, entry));
    }
  }
}

TEST_CASE("the locale chooses the language, LC_ALL first") {
  const Variable list("LANGUAGE", "");
  const Variable all("LC_ALL", "");
  const Variable messages("LC_MESSAGES", nullptr);
  const Variable lang("LANG", GENERATE("zh_CN.UTF-8", "zh_TW", "zh"));
  CHECK(locale_language() == "zh");
  const Variable french("LC_MESSAGES", "fr_FR.UTF-8");
  CHECK(locale_language() == "en");
  const Variable singapore("LC_ALL", "zh_SG");
  CHECK(locale_language() == "zh");
}

TEST_CASE("LANGUAGE is a list that comes before the locale, unless that is C") {
  const auto chosen = [](const char* languages, const char* locale) {
    const Variable list("LANGUAGE", languages);
    const Variable all("LC_ALL", locale);
    return locale_language();
  };
  CHECK(chosen("zh_CN:en", "en_US.UTF-8") == "zh");
  CHECK(chosen("fr::zh", "en_US.UTF-8") == "zh");
  CHECK(chosen("en:zh", "zh_CN.UTF-8") == "en");
  CHECK(chosen("fr", "zh_CN.UTF-8") == "en");
  CHECK(chosen("C:zh", "zh_CN.UTF-8") == "en");
  CHECK(chosen("zh", "C") == "en");
}

TEST_CASE("an excerpt escapes what cannot be printed, and leaves a Windows path as it is") {
  const auto shown = [](std::string_view text) { return Catalogue("en").say(Phrase::excerpt(text)); };
  CHECK(shown("a\nb") == R"(a\nb)");
  CHECK(shown(R"(\\host\games\a.txt)") == R"(\\host\games\a.txt)");
}

TEST_CASE("braces in a user's text stay text") {
  CHECK(Catalogue("en").say(Phrase("error").with("cause", Phrase::excerpt("{0} {cause}"))) ==
        "error: {0} {cause}");
}

TEST_CASE("a placeholder takes a capital in English, and spaces in Chinese only if it is Latin") {
  const auto slipped = [](const char* language, const char* side) {
    return Catalogue(language).say(Phrase("review.slipped").with("side", side).with("number", 4));
  };
  CHECK(slipped("en", "who.computer") == "The computer slipped at move 4");
  CHECK(slipped("zh", "who.computer") == "第 4 手电脑失误了");
  CHECK(slipped("zh", "who.x") == "第 4 手 X 失误了");
}

}  // namespace
}  // namespace tictactoe
