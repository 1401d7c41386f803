#include "tictactoe/core/notation.hpp"

#include <fmt/format.h>

#include "tictactoe/core/scanner.hpp"

namespace tictactoe {
namespace {

constexpr auto look_alikes = std::to_array<std::pair<std::string_view, char>>({
    {"\uFEFF", ' '}, {"\u00A0", ' '}, {"\u3000", ' '}, {"\u200B", ' '}, {"、", ','}, {"。", '.'}, {"×", 'x'},
    {"è", 'e'},      {"È", 'e'},      {"“", '"'},      {"”", '"'},      {"‘", '"'},  {"’", '"'},  {"【", '['},
    {"】", ']'},     {"–", '-'},      {"—", '-'},      {"→", '>'},      {"·", '.'},  {"…", '.'},
});

/// The ASCII character that the start of `text` stands for and its length in bytes; else its first byte.
std::pair<char, std::size_t> first_as_ascii(std::string_view text) {
  if ((text[0] & 0x80) == 0) return {text[0], 1};
  // U+FF01 to U+FF5E are the printable ASCII characters in order, at full width.
  const std::string_view three = text.substr(0, 3);
  if (three.size() == 3 && three >= "！" && three <= "～") {
    return {static_cast<char>(' ' + (three[1] & 1) * 64 + (three[2] & 0x3F)), 3};
  }
  for (const auto& [form, ascii] : look_alikes) {
    if (text.starts_with(form)) return {ascii, form.size()};
  }
  return {text[0], 1};
}

/// What `take` reads, provided that it is all of the text.
template <class Take>
auto read_whole(std::string_view text, Take take) {
  const std::string plain = plain_form(text);
  Scanner scanner(plain);
  scanner.skip_separators();
  const auto value = (scanner.*take)();
  scanner.skip_separators();
  return scanner.done() ? value : std::nullopt;
}

}  // namespace

std::string name(Cell cell) {
  return fmt::format("{}{}", static_cast<char>('a' + cell.column), cell.row + 1);
}

std::string name(Mark mark) { return mark == Mark::x ? "X" : "O"; }

std::string name(BoardSize size) { return fmt::format("{}x{}", size.columns, size.rows); }

std::string write_rules(const Rules& rules) {
  return fmt::format("board {} line {} rules {}", name(rules.size()), rules.line(), name(rules.variant()));
}

std::string write_moves(std::span<const Cell> moves) {
  std::string text;
  for (Cell move : moves) text += (text.empty() ? "" : " ") + name(move);
  return text;
}

std::string write_start(const Position& position) {
  const Setup setup = position.setup();
  if (setup == Setup()) return write_rules(position.rules());
  const auto list = [](const std::vector<Cell>& cells) {
    return cells.empty() ? "" : " " + write_moves(cells);
  };
  return fmt::format("{} setup x{} o{} turn {}", write_rules(position.rules()), list(setup.x), list(setup.o),
                     plain_form(name(setup.turn)));
}

std::string write_record(const Position& position) {
  return fmt::format("{}\n{}\n", write_start(position), write_moves(position.moves()));
}

std::string plain_form(std::string_view text) {
  std::string plain;
  while (!text.empty()) {
    const auto [character, bytes] = first_as_ascii(text);
    plain += character >= 'A' && character <= 'Z' ? static_cast<char>(character - 'A' + 'a') : character;
    text.remove_prefix(bytes);
  }
  return plain;
}

std::optional<Cell> read_cell(std::string_view text) { return read_whole(text, &Scanner::take_cell); }

std::optional<BoardSize> read_size(std::string_view text) { return read_whole(text, &Scanner::take_size); }

}  // namespace tictactoe
