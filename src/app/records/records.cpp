#include <filesystem>
#include <fstream>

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

/// What follows the word that opens a .psq file, which titles may stand above.
std::optional<Scanner> psq_in(std::string_view plain) {
  Scanner text(plain);
  for (text.skip_separators(); !text.done(); text.skip_separators()) {
    Scanner ahead = text;
    const bool has_word = ahead.take_word("piskvorky");
    ahead.skip_separators();
    if (has_word && Scanner(ahead).take_number()) return ahead;
    if (start_of_moves(text.take_line())) break;
  }
  return std::nullopt;
}

/// One byte past the limit is enough for the reader to refuse it.
std::string read_up_to_limit(std::istream& input) {
  std::string text(max_record_bytes + 1, '\0');
  input.read(text.data(), static_cast<std::streamsize>(text.size()));
  text.resize(static_cast<std::size_t>(input.gcount()));
  return text;
}

const char* why_unreadable(const std::filesystem::path& path) {
  std::error_code ignored;
  const auto type = std::filesystem::status(path, ignored).type();
  if (type == std::filesystem::file_type::not_found) return "error.no_file";
  return type == std::filesystem::file_type::directory ? "error.folder" : "error.unreadable";
}

}  // namespace

Record read_record(std::string_view text, const RecordDefaults& defaults) {
  check_is_text(text);
  if (is_sgf(text)) return read_sgf(text, defaults);
  const std::string plain = plain_form(text);
  if (const auto psq = psq_in(plain)) return read_psq(*psq, defaults);
  return read_written_record(plain, defaults);
}

Record load_record(const std::string& utf8_path, std::istream& input, const RecordDefaults& defaults) {
  if (utf8_path == "-") return read_record(read_up_to_limit(input), defaults);
  const std::filesystem::path path(std::u8string(utf8_path.begin(), utf8_path.end()));
  std::ifstream file(path, std::ios::binary);
  const std::string text = read_up_to_limit(file);
  if (!file.is_open() || file.bad()) {
    throw InputError(Phrase(why_unreadable(path)).with("path", Phrase::excerpt(utf8_path, 200)));
  }
  return read_record(text, defaults);
}

}  // namespace tictactoe
