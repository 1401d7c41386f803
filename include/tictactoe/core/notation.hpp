#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "tictactoe/core/phrase.hpp"
#include "tictactoe/core/position.hpp"

namespace tictactoe {

inline constexpr std::size_t max_record_bytes = 1'000'000;

/// "b2"
std::string name(Cell cell);
/// "X" or "O"
std::string name(Mark mark);
/// "15x15"
std::string name(BoardSize size);
/// "board 15x15 line 5 rules classic"
std::string write_rules(const Rules& rules);
/// "b2 a1 c3"
std::string write_moves(std::span<const Cell> moves);
/// The rules and any set-up, on one line: "board 3x3 line 3 rules classic setup x b2 o a1 turn o".
std::string write_start(const Position& position);
/// The start on one line and the moves on the next.
std::string write_record(const Position& position);

/// Lower case, with full-width forms and Chinese punctuation as their ASCII counterparts.
std::string plain_form(std::string_view text);

/// A cell's name alone, whatever board it may be on.
std::optional<Cell> read_cell(std::string_view text);
/// "15", "7x6" or "7 × 6", whether or not such a board can be played.
std::optional<BoardSize> read_size(std::string_view text);

// These throw InputError with the cause.

/// Refuses an illegal move by its number and as it was `written`.
void check_move(const Position& position, Cell cell, std::string_view written);
/// Refuses a cell that is given twice or off the board, a finished line, and rules that take no set-up.
Position set_up(const Rules& rules, const Setup& setup);
/// A move list, perhaps after its own rules and a set-up. Empty text is the empty board.
Position read_moves(std::string_view text, const Rules& rules);

}  // namespace tictactoe
