#pragma once

#include <map>
#include <string>
#include <vector>

#include "tictactoe/core/phrase.hpp"

namespace tictactoe {

/// Every word that the programs say, in one language.
class Catalogue {
 public:
  using Entries = std::map<std::string, std::string>;

  explicit Catalogue(const std::string& language);

  /// Where {count} is 1, the entry "KEY.one" takes the place of "KEY" if there is one. {Side} is {side} with
  /// a capital, for the start of a sentence.
  [[nodiscard]] std::string say(const Phrase& phrase) const;
  [[nodiscard]] const std::string& language() const { return language_; }
  [[nodiscard]] const Entries& entries() const { return entries_; }

 private:
  [[nodiscard]] const std::string& entry_for(const Phrase& phrase) const;

  std::string language_;
  Entries entries_;
};

/// The codes of the built-in catalogues.
std::vector<std::string> languages();
/// The catalogue for a code or locale name such as "zh" or "zh_TW.UTF-8", or else an empty string.
std::string language_of(std::string_view locale);
/// As gettext chooses: by the list in LANGUAGE unless the locale is C, else by LC_ALL, LC_MESSAGES and LANG.
/// English if there is no catalogue for any.
std::string locale_language();

}  // namespace tictactoe
