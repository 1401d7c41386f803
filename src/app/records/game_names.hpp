#pragma once

#include "tictactoe/core/scanner.hpp"

namespace tictactoe {

/// A name that people give a game, and as much as it says of the rules.
struct GameName {
  std::vector<std::string> words;  ///< In plain_form(), without a board's size.
  std::optional<Variant> variant = {};
  std::optional<int> line = {};
  std::optional<BoardSize> usual_size = {};
  const char* other_game = nullptr;  ///< "renju" or "caro", which are not played here.
};

/// Takes the longest name at the front of the text, in any language.
const GameName* take_game_name(Scanner& text);
/// Whether one slip of a finger would turn the word into a variant's name.
bool is_nearly_a_variant(std::string_view word);

}  // namespace tictactoe
