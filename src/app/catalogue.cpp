#include "tictactoe/app/catalogue.hpp"

#include <cstdlib>

#include <fmt/args.h>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "tictactoe/app/embedded.hpp"
#include "tictactoe/core/notation.hpp"

namespace tictactoe {

Catalogue::Catalogue(const std::string& language) : language_(language) {
  for (const EmbeddedFile& file : catalogue_files()) {
    if (file.name.starts_with(language + '/'))
      entries_.merge(nlohmann::json::parse(file.bytes).get<Entries>());
  }
}

std::string Catalogue::say(const Phrase& phrase) const {
  if (phrase.is_verbatim()) return phrase.key();
  std::string key = phrase.key();
  fmt::dynamic_format_arg_store<fmt::format_context> values;
  for (const auto& [placeholder, value] : phrase.arguments()) {
    values.push_back(fmt::arg(placeholder.c_str(), say(value)));
    if (placeholder == "count" && value.key() == "1" && entries_.contains(key + ".one")) key += ".one";
  }
  const auto entry = entries_.find(key);
  if (entry == entries_.end()) throw std::out_of_range("no catalogue entry " + key);
  return fmt::vformat(entry->second, values);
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
  std::string language;
  for (const char* variable : {"LANG", "LC_MESSAGES", "LC_ALL"}) {
    const char* locale = std::getenv(variable);
    if (locale != nullptr && *locale != '\0') language = language_of(locale);
  }
  return language.empty() ? "en" : language;
}

}  // namespace tictactoe
