#include "app/records/formats.hpp"
#include "app/records/parts.hpp"
#include "tictactoe/app/words.hpp"
#include "tictactoe/core/notation.hpp"

namespace tictactoe {
namespace {

Game replay(const RecordParts& parts, const Rules& rules) {
  Position end = read_moves(parts.moves, rules);
  for (const StatedResult& result : parts.results) check_result(result, end);
  return Game(std::move(end));
}

bool fit(std::string_view moves, const Rules& rules) {
  for (Scanner text(moves); !text.done();) {
    const auto cell = text.take_cell();
    if (cell && !rules.contains(*cell)) return false;
    if (!cell) text.take_piece();
  }
  return true;
}

/// A title may use a game's name by chance, so the player is told what was made of it.
Record replay_as_mentioned(const RecordParts& parts, const Rules& rules) {
  try {
    return {replay(parts, rules), Phrase("record.by_title").with("game", game_title(rules))};
  } catch (const InputError& error) {
    throw InputError(Phrase("error.by_title").with("cause", error.cause()).with("game", game_title(rules)));
  }
}

}  // namespace

Record read_written_record(std::string_view plain, const RecordDefaults& defaults) {
  const RecordParts parts = parts_of(plain);
  if (parts.moves.empty() && !parts.heading.is_rules_line()) throw InputError("error.no_moves");
  const Rules rules = parts.heading.rules(defaults);
  if (parts.heading.only_mentions() && rules != defaults.rules) return replay_as_mentioned(parts, rules);
  const Rules wide(Variant::classic, usual_five_board, five);
  if (defaults.may_widen && parts.heading.empty() && !fit(parts.moves, rules) && fit(parts.moves, wide)) {
    return {replay(parts, wide), Phrase("record.widened").with("game", game_title(wide))};
  }
  return {replay(parts, rules)};
}

}  // namespace tictactoe
