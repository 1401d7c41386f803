#include "core/scanner.hpp"

namespace tictactoe {
namespace {

constexpr std::string_view separators = " \t\r\n,;.:-=>/|()[]\"'!?";
constexpr std::string_view blanks = " \t";
constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyz";
constexpr std::string_view digits = "0123456789";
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
  if (Scanner(*this).take_letters() != word) return false;
  take_letters();
  return true;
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

std::optional<BoardSize> Scanner::take_size() {
  Scanner ahead = *this;
  const auto columns = ahead.take_number();
  const auto rows = ahead.take_one_of("x*") ? ahead.take_number() : columns;
  if (!columns || !rows) return std::nullopt;
  *this = ahead;
  return BoardSize{*columns, *rows};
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
