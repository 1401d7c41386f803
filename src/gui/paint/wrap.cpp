#include "gui/paint/wrap.hpp"

namespace tictactoe {
namespace {

constexpr std::size_t longest_word = 16;
constexpr std::string_view never_first = "，。、；：！？）》】」”’…,.;:!?) ";
constexpr std::string_view never_last = "（《【「“‘(";

std::string_view first_character(std::string_view text) {
  std::size_t length = 1;
  while (length < text.size() && (text[length] & 0xC0) == 0x80) ++length;
  return text.substr(0, length);
}

bool may_break(std::string_view before, std::string_view after) {
  if (never_first.find(after) != std::string_view::npos) return false;
  if (never_last.find(before) != std::string_view::npos) return false;
  constexpr std::string_view first_wide = "\u2E80";
  return before == " " || before >= first_wide || after >= first_wide;
}

/// Up to the first place where a line may end.
std::string_view first_word(std::string_view text) {
  std::string_view last = first_character(text);
  std::size_t length = last.size();
  while (length < text.size()) {
    const std::string_view next = first_character(text.substr(length));
    const bool strands_one = last != " " && text.size() - length <= 6;  // a character and a full stop
    if (may_break(last, next) && !strands_one) break;
    length += next.size();
    last = next;
  }
  return text.substr(0, length);
}

std::string trimmed(std::string line) { return line.erase(line.find_last_not_of(' ') + 1); }

}  // namespace

std::vector<std::string> wrap(std::string_view text, const std::function<bool(const std::string&)>& fits) {
  if (fits(std::string(text))) return {std::string(text)};
  std::vector<std::string> lines;
  std::string line;
  while (!text.empty()) {
    std::string word(first_word(text));
    // No real word is this long, so it is a path or the like, which may break anywhere.
    while (word.size() > longest_word && !fits(word)) {
      while ((word.back() & 0xC0) == 0x80) word.pop_back();
      word.pop_back();
    }
    text.remove_prefix(word.size());
    if (!line.empty() && !fits(trimmed(line + word))) {
      lines.push_back(trimmed(line));
      line.clear();
    }
    line += word;
  }
  lines.push_back(trimmed(line));
  return lines;
}

}  // namespace tictactoe
