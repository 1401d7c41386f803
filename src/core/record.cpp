#include "core/scanner.hpp"
#include "tictactoe/core/notation.hpp"

namespace tictactoe {
namespace {

[[noreturn]] void refuse_move(const Position& position, std::string_view written, const Phrase& cause) {
  throw InputError(Phrase("error.move")
                       .with("number", position.move_count() + 1)
                       .with("cell", Phrase::excerpt(written))
                       .with("cause", cause));
}

void play_written(Position& position, Cell cell, std::string_view written) {
  if (position.move_count() == max_record_moves) throw InputError("error.too_many_moves");
  if (const auto refusal = position.refusal(cell)) {
    const Phrase board = Phrase::verbatim(name(position.rules().size()));
    refuse_move(position, written, Phrase("cause", name(*refusal)).with("board", board));
  }
  position.play(cell);
}

/// The value after a keyword of the rules line.
template <class Take>
auto take_setting(Scanner& text, const char* error, Take take) {
  text.skip_separators();
  const std::string_view written = text.token();
  const auto value = take();
  if (!value) throw InputError(Phrase(error).with("text", Phrase::excerpt(written)));
  return *value;
}

/// "board 15x15 line 5 rules classic", or any of those parts in any order.
std::optional<Rules> take_rules(Scanner& text) {
  std::optional<BoardSize> size;
  std::optional<int> line;
  std::optional<Variant> variant;
  for (text.skip_separators();; text.skip_separators()) {
    if (!size && text.take_word("board")) {
      size = take_setting(text, "error.not_a_size", [&] { return text.take_size(); });
    } else if (!line && text.take_word("line")) {
      line = take_setting(text, "error.not_a_line", [&] { return text.take_number(); });
    } else if (!variant && text.take_word("rules")) {
      variant = take_setting(text, "error.not_rules", [&] { return named<Variant>(text.take_letters()); });
    } else {
      break;
    }
  }
  if (!size && !line && !variant) return std::nullopt;
  return Rules(variant.value_or(Variant::classic), size, line);
}

Position take_moves(Scanner text, const Rules& rules) {
  Position position(rules);
  for (text.skip_separators(); !text.done(); text.skip_separators()) {
    if (text.take_move_number()) continue;
    const auto cell = text.take_cell();
    if (!cell) refuse_move(position, text.token(), "cause.not_a_cell");
    play_written(position, *cell, name(*cell));
  }
  return position;
}

/// "x,y" or "x,y,milliseconds", counted from one.
std::optional<Cell> piskvork_move(Scanner line) {
  const auto column = line.take_number();
  const auto row = line.take_one_of(",;") ? line.take_number() : std::nullopt;
  if (line.take_one_of(",;")) line.take_number();
  line.skip_separators();
  if (!column || !row || !line.done()) return std::nullopt;
  return Cell{*column - 1, *row - 1};
}

/// What follows the word "Piskvorky". The first line that is not a move ends the moves.
Position take_piskvork(Scanner text) {
  const BoardSize size = take_setting(text, "error.not_a_size", [&] { return text.take_size(); });
  Position position(Rules(Variant::classic, size, 5));
  text.take_line();
  while (text.take_one_of("\r\n")) {
    const std::string_view line = text.take_line();
    if (line.empty()) continue;
    const auto move = piskvork_move(Scanner(line));
    if (!move) break;
    play_written(position, *move, line);
  }
  return position;
}

/// A title is a first line that does not start as a game does. "Line 5 practice" is one, and "line 5" is not.
bool is_title(Scanner line) {
  for (; !line.done(); line.skip_separators()) {
    if (line.take_cell() || line.take_move_number() || line.take_word("board")) return false;
    const std::string_view word = line.take_letters();
    line.skip_separators();
    if (word == "piskvorky") return !line.take_number();
    const bool is_setting =
        (word == "rules" && named<Variant>(line.take_letters())) || (word == "line" && line.take_number());
    if (!is_setting) return true;
  }
  return false;
}

/// A first line of just "15x15" or "4x4 line 3" is no title: it lacks only the word "board".
std::optional<Rules> bare_rules(std::string_view line, const Rules& given) {
  Scanner rest(line);
  const auto size = rest.take_size();
  rest.skip_separators();
  if (!size || line.find('x') == std::string_view::npos || is_title(rest)) return std::nullopt;
  if (rest.done() && size == given.size()) return given;
  const std::string stated = "board " + std::string(line);
  Scanner whole(stated);
  const auto rules = take_rules(whole);
  return whole.done() ? rules : std::nullopt;
}

std::string checked_plain_form(std::string_view text) {
  if (text.size() > max_record_bytes) throw InputError("error.too_large");
  if (text.find('\0') != std::string_view::npos) throw InputError("error.not_text");
  return plain_form(text);
}

}  // namespace

Position read_moves(std::string_view text, const Rules& rules) {
  const std::string plain = checked_plain_form(text);
  Scanner scanner(plain);
  const auto stated = take_rules(scanner);
  return take_moves(scanner, stated.value_or(rules));
}

Position read_record(std::string_view text, const Rules& rules) {
  const std::string plain = checked_plain_form(text);
  Scanner scanner(plain);
  scanner.skip_separators();
  const std::string_view title = is_title(Scanner(Scanner(scanner).take_line())) ? scanner.take_line() : "";
  scanner.skip_separators();
  if (scanner.done()) throw InputError("error.no_moves");
  if (scanner.take_word("piskvorky")) return take_piskvork(scanner);
  auto stated = take_rules(scanner);
  if (!stated) stated = bare_rules(title, rules);
  return take_moves(scanner, stated.value_or(rules));
}

}  // namespace tictactoe
