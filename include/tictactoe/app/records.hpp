#pragma once

#include <iosfwd>
#include <optional>
#include <string>

#include "tictactoe/core/game.hpp"
#include "tictactoe/core/phrase.hpp"

namespace tictactoe {

/// What stands in for rules that a record does not state.
struct RecordDefaults {
  Rules rules;
  std::optional<Variant> variant = {};  ///< `--rules`, if given. It comes before what a format implies.
  bool may_widen = false;               ///< Bare moves that cannot fit open as five in a row on 15x15.
};

/// A record that starts with this word is a puzzle.
inline constexpr std::string_view puzzle_word = "puzzle";

struct Record {
  Game game;                        ///< With its cursor at the end of the main line.
  std::optional<Phrase> note = {};  ///< What the player should be told about how it was read.
  bool puzzle = false;              ///< It opens as the puzzle in its last position.
};

/// A game in our notation, a Piskvork .psq file or SGF. Throws InputError.
Record read_record(std::string_view text, const RecordDefaults& defaults);
/// The same from a file, or from `input` if the path is "-".
Record load_record(const std::string& utf8_path, std::istream& input, const RecordDefaults& defaults);

/// The start and the moves, as read_moves takes them.
std::string one_line_record(const Position& position);

/// Whether SGF holds a game of these rules, so that it reads back the same.
bool has_sgf(const Rules& rules);
/// With the set-up and every variation, for rules that have SGF.
std::string write_sgf(const Game& game);

}  // namespace tictactoe
