#include "app/records/parts.hpp"

#include "app/records/moves_start.hpp"
#include "tictactoe/core/notation.hpp"
#include "tictactoe/core/scanner.hpp"

namespace tictactoe {
namespace {

constexpr auto npos = std::string_view::npos;

/// Tags that name people and places, which say nothing of the game whatever they are called.
constexpr auto name_tags = std::to_array<std::string_view>({"x", "o", "black", "white", "site", "annotator"});

/// The text with a blank for each {comment}. What they say of the game goes to `heading`.
std::string without_comments(std::string_view text, Heading& heading) {
  std::string kept;
  bool amid_moves = false;
  for (std::size_t open = text.find('{'); open != npos; open = text.find('{')) {
    const std::size_t close = text.find('}', open);
    if (close == npos)
      throw InputError(Phrase("error.open_comment").with("text", Phrase::excerpt(text.substr(open))));
    amid_moves = amid_moves || start_of_moves(text.substr(0, open));
    heading.add(read_comment(text.substr(open + 1, close - open - 1), amid_moves));
    kept.append(text.substr(0, open)) += ' ';
    text.remove_prefix(close + 1);
  }
  return kept.append(text);
}

/// Takes `[name "value"]` off the front of a line. The moves and the set-up are read wherever they stand.
bool take_tag(std::string_view& line, RecordParts& parts) {
  Scanner text(line);
  const std::string_view name = text.take_one_of("[") ? text.take_piece() : "";
  if (name.empty() || start_of_moves(name) || name == "moves" || !text.take_one_of("\"")) return false;
  const std::size_t end = text.rest().find("\"]");
  if (end == npos) return false;
  const std::string_view value = text.rest().substr(0, end);
  if (name == "result") {
    if (auto result = read_result(value)) parts.results.push_back(std::move(*result));
  } else if (std::ranges::count(name_tags, name) == 0) {
    parts.heading.add(read_heading_line(std::string(name) + ' ' + std::string(value)));
  }
  line = text.rest().substr(end + 2);
  return true;
}

/// In "Game A1" above more moves, a1 may as well be a part of the title as the first move.
bool ends_title_with_cell(const HeadingLine& heading, std::string_view label, std::string_view moves) {
  Scanner words(label);
  words.skip_separators();
  words.take_move_number();
  if (words.done() || (!heading.is_title && !heading.claim.empty())) return false;
  return label[label.find_last_not_of(" \t")] != ':' && read_cell(moves);
}

void take_result(RecordParts& parts) {
  std::size_t end = 0;  // Of the last cell.
  for (Scanner text(parts.moves); !text.done();) {
    const bool is_cell = text.take_cell().has_value();
    if (is_cell) end = parts.moves.size() - text.rest().size();
    if (!is_cell) text.take_piece();
  }
  if (auto result = read_result(std::string_view(parts.moves).substr(end))) {
    parts.results.push_back(std::move(*result));
    parts.moves.resize(end);
  }
}

}  // namespace

RecordParts parts_of(std::string_view plain) {
  RecordParts parts;
  const std::string kept = without_comments(plain, parts.heading);
  for (Scanner text(kept); !text.done(); text.take_one_of("\r\n")) {
    std::string_view line = text.take_line();
    while (take_tag(line, parts)) {
    }
    const auto start = parts.moves.empty() ? start_of_moves(line) : 0;
    const std::string_view label = line.substr(0, start.value_or(npos));
    const HeadingLine heading = read_heading_line(label);
    parts.heading.add(heading);
    if (!start) continue;
    const std::string_view moves = line.substr(*start);
    if (ends_title_with_cell(heading, label, moves) && start_of_moves(text.rest())) {
      throw InputError(Phrase("error.cell_in_title").with("text", Phrase::excerpt(moves)));
    }
    parts.moves.append(parts.moves.empty() ? "" : "\n").append(moves);
  }
  take_result(parts);
  return parts;
}

}  // namespace tictactoe
