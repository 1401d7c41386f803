#include "app/records/moves_start.hpp"

#include "tictactoe/core/scanner.hpp"

namespace tictactoe {
namespace {

bool starts_with_cell(Scanner text) {
  const auto cell = text.take_cell();
  return cell && Rules(Rules::max_side, Rules::max_side, Rules::min_line).contains(*cell);
}

/// As in "movesb2a1".
bool hides_cells(std::string_view piece) {
  for (; !piece.empty(); piece.remove_prefix(1)) {
    Scanner text(piece);
    if (starts_with_cell(text) && text.take_cell() && starts_with_cell(text)) return true;
  }
  return false;
}

bool starts_with_setup(Scanner text) {
  const bool setup = text.take_word("setup");
  if (!setup && !text.take_word("turn")) return false;
  text.skip_separators();
  if (text.take_word("x") || text.take_word("o")) return true;
  return setup && (text.done() || text.take_word("turn") || text.take_cell());
}

bool has_digit(std::string_view text) { return text.find_first_of("0123456789") != std::string_view::npos; }

bool is_small_number(std::string_view piece) {
  Scanner text(piece);
  return piece.size() <= 2 && text.take_number() && text.done();
}

bool is_nearly_a_cell(std::string_view piece) {
  if (piece.size() == 1) return piece != "x" && piece != "o" && !Scanner(piece).take_letters().empty();
  Scanner text(piece);
  const bool number_first = text.take_number().has_value();
  const std::size_t letters = text.take_letters().size();
  text.take_number();
  return text.done() && has_digit(piece) && piece.size() <= 4 && letters >= 1 &&
         letters <= (number_first ? 1U : 2U);
}

}  // namespace

std::optional<std::size_t> start_of_moves(std::string_view line) {
  std::optional<std::size_t> slip;  // Where the words began to look like mistyped cells.
  bool has_other_words = false;
  Scanner text(line);
  for (text.skip_separators(); !text.done(); text.skip_separators()) {
    const std::size_t here = line.size() - text.rest().size();
    if (starts_with_setup(text)) return here;
    if (starts_with_cell(text)) return slip.value_or(here);
    const std::string_view piece = text.take_both_sides() ? "" : text.take_piece();
    if (hides_cells(piece)) return here;
    if (is_small_number(piece)) continue;
    if (is_nearly_a_cell(piece) && !text.take_one_of(":")) {
      slip = slip.value_or(here);
    } else {
      slip.reset();
      has_other_words = true;
    }
  }
  return !has_other_words && has_digit(line) ? slip : std::nullopt;
}

}  // namespace tictactoe
