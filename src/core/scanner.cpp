#include "tictactoe/core/scanner.hpp"

namespace tictactoe {
namespace {

constexpr std::string_view separators = " \t\r\n,;.:-_=>/|()[]\"'!?";
constexpr std::string_view blanks = " \t";
constexpr std::string_view letters_and_digits = "abcdefghijklmnopqrstuvwxyz0123456789";
constexpr std::string_view letters = letters_and_digits.substr(0, 26);
constexpr std::string_view digits = letters_and_digits.substr(26);
constexpr int largest_number = 99'999'999;

bool starts_with_one_of(std::string_view text, std::string_view characters) {
  return !text.empty() && characters.find(text.front()) != std::string_view::npos;
}

}  // namespace

std::string_view Scanner::token() const { return rest_.substr(0, rest_.find_first_of(separators)); }

void Scanner::skip_separators() { take_while(separators); }

bool Scanner::take_one_of(std::string_view characters) {
  Scanner ahead = *this;
  ahead.take_while(blanks);
  if (!starts_with_one_of(ahead.rest_, characters)) return false;
  ahead.take_front(1);
  ahead.take_while(blanks);
  *this = ahead;
  return true;
}

bool Scanner::take_word(std::string_view word) {
  if (!rest_.starts_with(word)) return false;
  const bool runs_on = starts_with_one_of(word.substr(word.size() - 1), letters) &&
                       starts_with_one_of(rest_.substr(word.size()), letters);
  if (!runs_on) take_front(word.size());
  return !runs_on;
}

std::string_view Scanner::take_piece() {
  const std::string_view run = take_while(letters_and_digits);
  return run.empty() ? take_front(1) : run;
}

std::string_view Scanner::take_letters() { return take_while(letters); }

std::string_view Scanner::take_line() { return take_front(rest_.find_first_of("\r\n")); }

std::optional<int> Scanner::take_number() {
  if (!starts_with_one_of(rest_, digits)) return std::nullopt;
  int number = 0;
  for (char digit : take_while(digits)) number = std::min(number * 10 + (digit - '0'), largest_number);
  return number;
}

std::optional<Cell> Scanner::take_cell() {
  if (!starts_with_one_of(rest_, letters) || !starts_with_one_of(rest_.substr(1), digits))
    return std::nullopt;
  const int column = take_front(1).front() - 'a';
  return Cell{column, *take_number() - 1};
}

std::optional<BoardSize> Scanner::take_both_sides() {
  Scanner ahead = *this;
  const auto columns = ahead.take_number();
  const auto rows = columns && ahead.take_one_of("x*") ? ahead.take_number() : std::nullopt;
  if (!rows) return std::nullopt;
  *this = ahead;
  return BoardSize{columns.value(), *rows};
}

std::optional<BoardSize> Scanner::take_size() {
  if (const auto size = take_both_sides()) return size;
  const auto side = take_number();
  return side ? std::optional(BoardSize{*side, *side}) : std::nullopt;
}

bool Scanner::take_move_number() {
  Scanner ahead = *this;
  // A digit straight after the mark would make it a date, a decimal or a pair of coordinates.
  if (!ahead.take_number() || !ahead.take_one_of(".):,") || starts_with_one_of(ahead.rest_, digits))
    return false;
  *this = ahead;
  return true;
}

std::string_view Scanner::take_front(std::size_t count) {
  const std::string_view front = rest_.substr(0, count);
  rest_.remove_prefix(front.size());
  return front;
}

std::string_view Scanner::take_while(std::string_view characters) {
  return take_front(rest_.find_first_not_of(characters));
}

}  // namespace tictactoe
