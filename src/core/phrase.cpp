#include "tictactoe/core/phrase.hpp"

#include <fmt/format.h>

namespace tictactoe {

Phrase::Phrase(const char* key) : key_(key) {}

Phrase::Phrase(std::string key) : key_(std::move(key)) {}

Phrase::Phrase(std::string_view group, std::string_view member) : key_(fmt::format("{}.{}", group, member)) {}

Phrase Phrase::verbatim(std::string text) {
  Phrase phrase(std::move(text));
  phrase.verbatim_ = true;
  return phrase;
}

Phrase Phrase::excerpt(std::string_view text, std::size_t most_bytes) {
  const auto inside_character = [&](std::size_t at) { return (text[at] & 0xC0) == 0x80; };
  std::size_t end = std::min(text.size(), most_bytes);
  while (end > 0 && end < text.size() && inside_character(end)) --end;
  std::string quoted = fmt::format("{:?}", text.substr(0, end));
  // A backslash stays single, as in a Windows path.
  for (std::size_t at = 0; (at = quoted.find(R"(\\)", at)) != std::string::npos; ++at) quoted.erase(at, 1);
  return verbatim(quoted.substr(1, quoted.size() - 2) + (end < text.size() ? "…" : ""));
}

Phrase Phrase::with(std::string placeholder, Phrase value) const {
  Phrase filled = *this;
  filled.arguments_.push_back({std::move(placeholder), std::move(value)});
  return filled;
}

Phrase Phrase::with(std::string placeholder, long long number) const {
  return with(std::move(placeholder), verbatim(std::to_string(number)));
}

}  // namespace tictactoe
