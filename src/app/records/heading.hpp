#pragma once

#include "tictactoe/app/records.hpp"

namespace tictactoe {

/// What some words say of the rules.
struct Claim {
  std::optional<Variant> variant = {};
  std::optional<BoardSize> size = {};
  std::optional<int> line = {};
  std::optional<BoardSize> usual_size = {};  ///< Of a game that is named without its size.
  const char* other_game = nullptr;          ///< As in GameName.
  bool by_name = false;                      ///< Such as "Five in a row".
  bool by_keyword = false;                   ///< "board", "line" or "rules".
  bool contradictory = false;

  [[nodiscard]] bool empty() const { return !variant && !size && !line; }
  /// Takes from `other` what is not said here.
  void add(const Claim& other);
};

/// One line that holds no move.
struct HeadingLine {
  Claim claim;
  bool is_title = false;  ///< It has other words too, so it only mentions a game, and does not state it.
};

/// Reads a line in plain_form(). Throws InputError for a statement that cannot be read, such as "rules
/// misre".
HeadingLine read_heading_line(std::string_view plain);

/// Above the moves a comment is a title. Amid them "a classic fork" names no game, and only a name alone
/// does.
HeadingLine read_comment(std::string_view plain, bool amid_moves);

/// All that a record says of its game outside its moves.
class Heading {
 public:
  void add(const HeadingLine& line) { (line.is_title ? mentioned_ : stated_).add(line.claim); }

  [[nodiscard]] bool empty() const { return stated_.empty() && mentioned_.empty(); }
  [[nodiscard]] bool is_rules_line() const { return stated_.by_keyword; }
  [[nodiscard]] bool only_mentions() const { return stated_.empty() && !mentioned_.empty(); }
  /// A statement comes before a mention, and that before the defaults. Throws InputError.
  [[nodiscard]] Rules rules(const RecordDefaults& defaults) const;

 private:
  Claim stated_;
  Claim mentioned_;
};

}  // namespace tictactoe
