#include <utility>

#include "tictactoe/core/notation.hpp"
#include "tictactoe/core/scanner.hpp"

namespace tictactoe {
namespace {

[[noreturn]] void refuse_move(const Position& position, std::string_view written, const Phrase& cause) {
  throw InputError(Phrase("error.move")
                       .with("number", position.move_count() + 1)
                       .with("cell", Phrase::excerpt(written))
                       .with("cause", cause));
}

[[noreturn]] void refuse_setup(Cell cell, const Phrase& cause) {
  throw InputError(Phrase("error.setup").with("cell", Phrase::excerpt(name(cell))).with("cause", cause));
}

Phrase cause_of(Refusal refusal, const Rules& rules) {
  return Phrase("cause", name(refusal)).with("board", Phrase::verbatim(name(rules.size())));
}

/// The value after a keyword.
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

std::optional<Mark> take_side(Scanner& text) {
  if (text.take_word("x")) return Mark::x;
  return text.take_word("o") ? std::optional(Mark::o) : std::nullopt;
}

/// "x h8 i9 o h9 turn o"
Setup take_setup(Scanner& text) {
  Setup setup;
  std::optional<Mark> side;
  for (text.skip_separators(); !text.take_word("turn"); text.skip_separators()) {
    const auto cell = text.take_cell();
    if (!cell) side = take_side(text);
    if (!side) throw InputError("error.setup_form");
    if (cell) (side == Mark::x ? setup.x : setup.o).push_back(*cell);
  }
  setup.turn = take_setting(text, "error.not_a_side", [&] { return take_side(text); });
  return setup;
}

}  // namespace

void check_move(const Position& position, Cell cell, std::string_view written) {
  if (const auto refusal = position.refusal(cell)) {
    refuse_move(position, written, cause_of(*refusal, position.rules()));
  }
}

Position set_up(const Rules& rules, const Setup& setup) {
  if (rules.facts().order_matters()) {
    throw InputError(Phrase("error.setup_rules").with("rules", {"variant", name(rules.variant())}));
  }
  std::vector<Cell> cells = setup.x;
  cells.insert(cells.end(), setup.o.begin(), setup.o.end());
  std::array<bool, Rules::max_cells> given{};
  for (Cell cell : cells) {
    if (!rules.contains(cell)) refuse_setup(cell, cause_of(Refusal::off_board, rules));
    if (std::exchange(given[rules.index(cell)], true)) refuse_setup(cell, "cause.twice");
  }
  Position position(rules, setup);
  for (Cell cell : cells) {
    if (!position.lines_through(cell).empty()) refuse_setup(cell, "cause.finished_line");
  }
  return position;
}

Position read_moves(std::string_view text, const Rules& rules) {
  if (text.size() > max_record_bytes) throw InputError("error.too_large");
  if (text.find('\0') != std::string_view::npos) throw InputError("error.not_text");
  const std::string plain = plain_form(text);
  Scanner scanner(plain);
  Position position(take_rules(scanner).value_or(rules));
  if (scanner.take_word("setup")) position = set_up(position.rules(), take_setup(scanner));
  for (scanner.skip_separators(); !scanner.done(); scanner.skip_separators()) {
    if (scanner.take_move_number()) continue;
    const auto cell = scanner.take_cell();
    if (!cell) refuse_move(position, scanner.token(), "cause.not_a_cell");
    check_move(position, *cell, name(*cell));
    position.play(*cell);
  }
  return position;
}

}  // namespace tictactoe
