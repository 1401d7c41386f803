#include "tictactoe/app/record_file.hpp"

#include <filesystem>
#include <fstream>

#include "tictactoe/app/records.hpp"
#include "tictactoe/core/notation.hpp"

namespace tictactoe {
namespace {

/// One byte past the limit is enough for the reader to refuse it.
std::string read_up_to_limit(std::istream& input) {
  std::string text(max_record_bytes + 1, '\0');
  input.read(text.data(), static_cast<std::streamsize>(text.size()));
  text.resize(input.gcount());
  return text;
}

const char* why_unreadable(const std::string& path) {
  std::error_code ignored;
  const auto type = std::filesystem::status(path, ignored).type();
  if (type == std::filesystem::file_type::not_found) return "error.no_file";
  return type == std::filesystem::file_type::directory ? "error.folder" : "error.unreadable";
}

}  // namespace

Position load_record(const std::string& path, std::istream& input, const Rules& rules) {
  if (path == "-") return read_record(read_up_to_limit(input), rules);
  std::ifstream file(path, std::ios::binary);
  const std::string text = read_up_to_limit(file);
  if (!file.is_open() || file.bad()) {
    throw InputError(Phrase(why_unreadable(path)).with("path", Phrase::excerpt(path, 200)));
  }
  return read_record(text, rules);
}

Record read_record(std::string_view text, const RecordDefaults& defaults) {
  return {Game(read_record(text, defaults.rules))};
}

Record load_record(const std::string& utf8_path, std::istream& input, const RecordDefaults& defaults) {
  return {Game(load_record(utf8_path, input, defaults.rules))};
}

}  // namespace tictactoe
