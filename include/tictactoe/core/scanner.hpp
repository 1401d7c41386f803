#pragma once

#include <optional>
#include <string_view>

#include "tictactoe/core/rules.hpp"

namespace tictactoe {

/// Takes the pieces of the notation off the front of text in plain_form(). What fails takes nothing.
class Scanner {
 public:
  explicit Scanner(std::string_view text) : rest_(text) {}

  [[nodiscard]] bool done() const { return rest_.empty(); }
  [[nodiscard]] std::string_view rest() const { return rest_; }
  /// Everything up to the next separator, to show in a message.
  [[nodiscard]] std::string_view token() const;

  void skip_separators();
  /// Takes one of these characters, with any blanks around it.
  bool take_one_of(std::string_view characters);
  /// Not if it ends in a letter and more letters follow.
  bool take_word(std::string_view word);
  std::string_view take_letters();
  std::string_view take_token() { return take_front(token().size()); }
  /// A run of letters and digits, or else one byte.
  std::string_view take_piece();
  std::string_view take_line();
  /// A number too large for any board is capped, not refused.
  std::optional<int> take_number();
  std::optional<Cell> take_cell();
  /// "7x6"
  std::optional<BoardSize> take_both_sides();
  /// "7x6" or "15"
  std::optional<BoardSize> take_size();
  /// "12." or "12)", and "12," as the Chinese "12、" reads.
  bool take_move_number();

 private:
  std::string_view take_front(std::size_t count);
  std::string_view take_while(std::string_view characters);

  std::string_view rest_;
};

}  // namespace tictactoe
