#include "app/records/formats.hpp"
#include "app/records/moves_start.hpp"
#include "app/records/sgf_file.hpp"
#include "tictactoe/core/notation.hpp"

namespace tictactoe {
namespace {

void check_is_text(std::string_view text) {
  if (text.starts_with("\xFFRenLib")) throw InputError("error.renlib");
  if (text.size() > max_record_bytes) throw InputError("error.too_large");
  if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF")) throw InputError("error.not_text");
  const auto is_binary = [](unsigned char byte) { return byte < '\a'; };
  if (std::ranges::any_of(text, is_binary)) throw InputError("error.binary");
}

/// Any titles above the word that opens a .psq file, and what follows that.
std::optional<std::pair<std::string_view, Scanner>> psq_in(std::string_view plain) {
  Scanner text(plain);
  for (text.skip_separators(); !text.done(); text.skip_separators()) {
    Scanner ahead = text;
    const bool has_word = ahead.take_word("piskvorky");
    ahead.skip_separators();
    if (has_word && Scanner(ahead).take_number())
      return std::pair(plain.substr(0, plain.size() - text.rest().size()), ahead);
    if (start_of_moves(text.take_line())) break;
  }
  return std::nullopt;
}

/// The rules must follow the word, so that a title such as "Puzzle 12" stays a title.
bool is_puzzle(std::string_view plain) {
  Scanner text(plain);
  text.skip_separators();
  if (!text.take_word(puzzle_word)) return false;
  text.skip_separators();
  return text.take_word("board");
}

}  // namespace

Record read_record(std::string_view text, const RecordDefaults& defaults) {
  check_is_text(text);
  if (is_sgf(text)) return read_sgf(text, defaults);
  const std::string plain = plain_form(text);
  if (const auto psq = psq_in(plain)) return read_psq(psq->first, psq->second, defaults);
  if (!is_puzzle(plain)) return read_written_record(plain, defaults);
  Record record = read_written_record(plain.substr(plain.find(puzzle_word) + puzzle_word.size()), defaults);
  record.puzzle = true;
  return record;
}

std::string one_line_record(const Position& position) {
  return write_start(position) + (position.moves().empty() ? "" : " ") + write_moves(position.moves());
}

}  // namespace tictactoe
