#include "app/records/formats.hpp"

namespace tictactoe {
namespace {

bool is_play_past_the_end(const InputError& error) {
  return std::ranges::any_of(error.cause().arguments(), [](const Phrase::Argument& each) {
    return each.value.key() == "cause.game_over" || each.value.key() == "cause.finished_line";
  });
}

}  // namespace

std::optional<Variant> variant_asked(const RecordDefaults& defaults, std::optional<BoardSize> size) {
  const auto fixed = defaults.variant ? facts_of(*defaults.variant).size : std::nullopt;
  return fixed && fixed != size ? std::nullopt : defaults.variant;
}

void refuse_unless_asked(const Phrase& game, const RecordDefaults& defaults) {
  if (!variant_asked(defaults, {})) throw InputError(Phrase("error.other_game").with("game", game));
}

std::optional<Variant> variant_of_league(std::string_view plain, const RecordDefaults& defaults) {
  if (plain.starts_with("freestyle") || plain.starts_with("fastgame")) return Variant::classic;
  if (plain.starts_with("standard")) return Variant::exact;
  for (const char* other : {"renju", "caro"}) {
    if (plain.starts_with(other)) refuse_unless_asked({"other_game", other}, defaults);
  }
  return std::nullopt;
}

Record replay_five(BoardSize size, std::optional<Variant> stated, const RecordDefaults& defaults,
                   const std::function<Game(const Rules&)>& replay) {
  const auto variant = stated ? stated : variant_asked(defaults, {});
  try {
    return {replay(Rules(variant.value_or(Variant::classic), size, five))};
  } catch (const InputError& error) {
    if (variant || !is_play_past_the_end(error)) throw;
    return {replay(Rules(Variant::exact, size, five)), "record.past_overline"};
  }
}

}  // namespace tictactoe
