#include "app/store/document_text.hpp"

namespace tictactoe {
namespace {

using Json = nlohmann::json;

constexpr unsigned format_version = 1;
constexpr int most_depth = 16;
constexpr int most_values = 50'000;
constexpr int most_lines = 2 * most_values;
constexpr int most_words = 150'000;

/// The parser has no limits of its own. It spends over 100 bytes on a value, and its error message quotes
/// each control character since the last word as eight. A word may be a move, which takes 70 bytes.
bool within_limits(std::string_view text) {
  if (text.size() > Storage::max_bytes) return false;
  int depth = 0;
  int values = 0;
  int lines = 0;
  int words = 0;
  bool quoted = false;
  for (std::size_t at = 0; at < text.size() && depth <= most_depth; ++at) {
    const char character = text[at];
    if (character == '\\') ++at;
    if (character == '"') quoted = !quoted;
    if (quoted && character == ' ') ++words;
    if (quoted) continue;
    const bool opens = character == '[' || character == '{';
    if (opens) ++depth;
    if (character == ']' || character == '}') --depth;
    if (opens || character == ',') ++values;
    if (character == '\n' || character == '\r' || character == '\t') ++lines;
  }
  return depth <= most_depth && values <= most_values && lines <= most_lines && words <= most_words;
}

}  // namespace

Json parse_document(const std::string& text) {
  if (!within_limits(text)) throw Unusable();
  Json json = Json::parse(text, nullptr, false);
  const auto version = json.find("version");
  if (version == json.end() || !version->is_number_unsigned() || *version == 0) throw Unusable();
  if (*version > format_version) throw Unusable{.newer = true};
  return json;
}

std::string print_document(Json json) {
  json["version"] = format_version;
  std::string text = json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
  if (!within_limits(text)) throw StorageError("store.too_large");
  return text;
}

Json with_unknown_keys(Json stored, const Json& before, const Json& after) {
  if (before.value("began", Json()) != after.value("began", Json()))
    return after;  // They told of another game.
  stored.merge_patch(before);
  return stored.patch(Json::diff(before, after));
}

Session read_row(const Storage::Row& row) {
  Json json = parse_document(row.text);
  json["began"] = static_cast<std::uint64_t>(row.began);  // Should the two differ, the key is what finds it.
  return value_of<SavedGame>(json).value();
}

}  // namespace tictactoe
