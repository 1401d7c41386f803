#pragma once

#include <functional>

#include "tictactoe/app/records.hpp"
#include "tictactoe/core/scanner.hpp"

namespace tictactoe {

inline constexpr int five = 5;
inline constexpr BoardSize usual_five_board{15, 15};

/// Our own notation as people write it, in plain_form().
Record read_written_record(std::string_view plain, const RecordDefaults& defaults);
/// What stands above the word "Piskvorky" and what follows it, in plain_form().
Record read_psq(std::string_view title, Scanner text, const RecordDefaults& defaults);
Record read_sgf(std::string_view text, const RecordDefaults& defaults);

/// `--rules` if it was given and can be played on such a board.
std::optional<Variant> variant_asked(const RecordDefaults& defaults, std::optional<BoardSize> size);
/// Refuses a game that is not played here, unless `--rules` says how to read it.
void refuse_unless_asked(const Phrase& game, const RecordDefaults& defaults);
/// The variant of a Gomocup league such as "standard2". Renju and caro are refused, as above.
std::optional<Variant> variant_of_league(std::string_view plain, const RecordDefaults& defaults);

/// A game of five in a row: under the variant `stated`, else that of `--rules`, else what the moves imply.
Record replay_five(BoardSize size, std::optional<Variant> stated, const RecordDefaults& defaults,
                   const std::function<Game(const Rules&)>& replay);

}  // namespace tictactoe
