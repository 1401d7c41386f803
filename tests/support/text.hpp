#pragma once

#include <sstream>
#include <string>
#include <vector>

#include "tictactoe/core/random.hpp"

namespace tictactoe {

inline int occurrences(std::string_view text, std::string_view part) {
  int count = 0;
  for (auto at = text.find(part); at != std::string_view::npos; at = text.find(part, at + 1)) ++count;
  return count;
}

inline bool has(std::string_view text, std::string_view part) { return occurrences(text, part) > 0; }

inline std::vector<std::string> split(const std::string& text, char separator) {
  std::vector<std::string> parts;
  std::istringstream stream(text);
  for (std::string part; std::getline(stream, part, separator);) parts.push_back(part);
  return parts;
}

/// The text with a few bytes changed, cut or repeated, or awkward pieces put in.
inline std::string mutated(std::string text, Random& random) {
  static const std::vector<std::string> pieces{
      "99999999999999999999", "-1", "0",        "\n",  "\r",      ",",   " ", "board ", "x",
      "\xEF\xBB\xBF",         "，", "\xE3\x80", "{0}", "\x1B[2J", "z21", "."};
  for (int edits = 1 + random.below(4); edits > 0 && !text.empty(); --edits) {
    const auto at = static_cast<std::size_t>(random.below(static_cast<int>(text.size())));
    switch (random.below(4)) {
      case 0: text[at] = static_cast<char>(random.below(256)); break;
      case 1: text.erase(at, random.below(6)); break;
      case 2: text.insert(at, text.substr(at, random.below(12))); break;
      default: text.insert(at, random.pick(pieces));
    }
  }
  return text;
}

}  // namespace tictactoe
