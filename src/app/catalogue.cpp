#include "tictactoe/app/catalogue.hpp"

#include <cstdlib>
#include <sstream>

#include <nlohmann/json.hpp>

#include "tictactoe/core/embedded.hpp"
#include "tictactoe/core/notation.hpp"

namespace tictactoe {
namespace {

bool is_letter_or_digit(char byte) {
  return (byte >= '0' && byte <= '9') || (byte >= 'A' && byte <= 'Z') || (byte >= 'a' && byte <= 'z');
}

/// U+4000 to U+9FFF, which are three bytes each.
bool starts_with_chinese(std::string_view text) { return text >= "\u4000" && text < "\uA000"; }

/// Chinese has a space beside a Latin word and none between its own, and a placeholder may hold either.
void append(std::string& text, std::string_view more) {
  if (text.empty() || more.empty()) {
    text += more;
    return;
  }
  const bool after_chinese =
      text.size() >= 3 && starts_with_chinese(std::string_view(text).substr(text.size() - 3));
  if (after_chinese ? is_letter_or_digit(more.front())
                    : is_letter_or_digit(text.back()) && starts_with_chinese(more))
    text += ' ';
  text += more;
}

std::string capitalised(std::string text) {
  if (!text.empty() && text[0] >= 'a' && text[0] <= 'z') text[0] = static_cast<char>(text[0] - 'a' + 'A');
  return text;
}

/// The first of these variables that is set and not empty.
std::string first_of(std::initializer_list<const char*> variables) {
  for (const char* variable : variables) {
    const char* value = std::getenv(variable);
    if (value != nullptr && *value != '\0') return value;
  }
  return "";
}

}  // namespace

Catalogue::Catalogue(const std::string& language) : language_(language) {
  for (const EmbeddedFile& file : catalogue_files()) {
    if (file.name.starts_with(language + '/'))
      entries_.merge(nlohmann::json::parse(file.bytes).get<Entries>());
  }
}

std::string Catalogue::say(const Phrase& phrase) const {
  if (phrase.is_verbatim()) return phrase.key();
  std::string text;
  std::string_view rest = entry_for(phrase);
  for (std::size_t open = rest.find('{'); open != std::string_view::npos; open = rest.find('{')) {
    const std::size_t close = rest.find('}', open);
    const std::string_view placeholder = rest.substr(open + 1, close - open - 1);
    const auto argument =
        std::ranges::find(phrase.arguments(), plain_form(placeholder), &Phrase::Argument::placeholder);
    if (argument == phrase.arguments().end())
      throw std::out_of_range(phrase.key() + " lacks " + std::string(placeholder));
    append(text, rest.substr(0, open));
    append(text,
           placeholder == argument->placeholder ? say(argument->value) : capitalised(say(argument->value)));
    rest.remove_prefix(close + 1);
  }
  append(text, rest);
  return text;
}

const std::string& Catalogue::entry_for(const Phrase& phrase) const {
  const bool one = std::ranges::any_of(phrase.arguments(), [](const Phrase::Argument& each) {
    return each.placeholder == "count" && each.value.key() == "1";
  });
  const auto entry =
      entries_.find(one && entries_.contains(phrase.key() + ".one") ? phrase.key() + ".one" : phrase.key());
  if (entry == entries_.end()) throw std::out_of_range("no catalogue entry " + phrase.key());
  return entry->second;
}

std::vector<std::string> languages() {
  std::vector<std::string> codes;
  for (const EmbeddedFile& file : catalogue_files())
    codes.emplace_back(file.name.substr(0, file.name.find('/')));
  codes.erase(std::unique(codes.begin(), codes.end()), codes.end());
  return codes;
}

std::string language_of(std::string_view locale) {
  const std::string code = plain_form(locale.substr(0, locale.find_first_of("_-.@")));
  return std::ranges::count(languages(), code) > 0 ? code : "";
}

std::string locale_language() {
  const auto is_plain = [](const std::string& locale) { return locale == "C" || locale == "POSIX"; };
  const std::string locale = first_of({"LC_ALL", "LC_MESSAGES", "LANG"});
  std::istringstream wanted(
      locale.empty() || is_plain(locale) ? "" : first_of({"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"}));
  for (std::string each; std::getline(wanted, each, ':') && !is_plain(each);) {
    if (std::string language = language_of(each); !language.empty()) return language;
  }
  return "en";
}

}  // namespace tictactoe
