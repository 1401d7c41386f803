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
