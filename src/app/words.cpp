#include "tictactoe/app/words.hpp"

#include "tictactoe/core/notation.hpp"

namespace tictactoe {
namespace {

const std::array<std::pair<const char*, Rules>, 7>& games_with_names() {
  static const std::array<std::pair<const char*, Rules>, 7> games{{
      {"game.classic", Rules()},
      {"game.four", Rules(6, 6, 4)},
      {"game.five", Rules(15, 15, 5)},
      {"game.ultimate", Rules(Variant::ultimate)},
      {"game.vanishing", Rules(Variant::vanishing)},
      {"game.misere", Rules(Variant::misere)},
      {"game.exact", Rules(15, 15, 5, Variant::exact)},
  }};
  return games;
}

Phrase about(const Phrase& sentence, const Rules& rules) {
  return sentence.with("columns", rules.columns())
      .with("rows", rules.rows())
      .with("line", Phrase("number", std::to_string(rules.line())));
}

/// "top left" to "bottom right"
Phrase small_board_name(Cell board) { return {"place", name(board)}; }

std::optional<Phrase> ending(const Position& position) {
  const Variant variant = position.rules().variant();
  if (position.status() != Status::draw) {
    if (variant != Variant::misere) return std::nullopt;
    return Phrase("situation.line_loses").with("side", phrase(opponent(winner(position.status()))));
  }
  if (variant == Variant::vanishing) return "situation.repetition";
  if (variant == Variant::ultimate) return "situation.all_closed";
  return std::nullopt;
}

}  // namespace

Phrase phrase(Cell cell) { return Phrase::verbatim(name(cell)); }

Phrase phrase(Mark mark) { return Phrase::verbatim(name(mark)); }

Phrase listed(const std::vector<Phrase>& items) {
  Phrase list = items.empty() ? Phrase::verbatim("") : items.front();
  for (std::size_t next = 1; next < items.size(); ++next) {
    list =
        Phrase(next + 1 == items.size() ? "join.and" : "join.comma").with("a", list).with("b", items[next]);
  }
  return list;
}

Phrase operator+(const Phrase& first, const Phrase& second) {
  return Phrase("join.sentences").with("a", first).with("b", second);
}

std::vector<Rules> named_games() {
  std::vector<Rules> games;
  for (const auto& [key, rules] : games_with_names()) games.push_back(rules);
  return games;
}

Phrase game_title(const Rules& rules) {
  for (const auto& [key, game] : games_with_names()) {
    if (game == rules) return key;
  }
  return about({"game.other", name(rules.variant())}, rules);
}

Phrase short_rule(const Rules& rules) { return about({"rule", name(rules.variant())}, rules); }

Phrase full_rules(const Rules& rules) { return about({"rules", name(rules.variant())}, rules); }

Phrase computer_name(Level level) { return Phrase("player.computer").with("level", {"level", name(level)}); }

Phrase player_name(const Session& session, Mark side) {
  if (session.state().round.origin == Origin::finished_record)
    return Phrase("player.side").with("side", phrase(side));
  if (const Seat level = session.seats().of(side)) return computer_name(*level);
  if (session.player()) return "player.you";
  return Phrase("player.numbered").with("number", (side == Mark::x) != session.state().swapped ? 1 : 2);
}

Phrase headline(const Session& session) {
  const Position& position = session.position();
  if (!position.over()) {
    if (!session.player()) return Phrase("turn.side").with("side", phrase(position.turn()));
    return session.computer_to_move() ? "turn.thinking" : "turn.yours";
  }
  if (position.status() == Status::draw || !session.player()) return result_words(position.status());
  return winner(position.status()) == session.player() ? "result.you_win" : "result.computer_wins";
}

Phrase result_words(Status status) {
  if (status == Status::draw) return "result.draw";
  return Phrase("result.side_wins").with("side", phrase(winner(status)));
}

std::optional<Phrase> situation(const Position& position) {
  if (position.over()) return ending(position);
  if (const auto cell = position.next_to_vanish(position.turn())) {
    return Phrase("situation.vanishes").with("side", phrase(position.turn())).with("cell", phrase(*cell));
  }
  if (position.rules().variant() != Variant::ultimate || position.move_count() == 0) return std::nullopt;
  const auto board = position.required_board();
  if (!board) return Phrase("situation.any_board").with("side", phrase(position.turn()));
  return Phrase("situation.one_board")
      .with("side", phrase(position.turn()))
      .with("place", small_board_name(*board));
}

Phrase refusal_words(const Position& position, Refusal refusal) {
  const Cell last_cell = position.rules().cell(position.rules().cell_count() - 1);
  return about({"refusal", name(refusal)}, position.rules())
      .with("last", phrase(last_cell))
      .with("place", small_board_name(position.required_board().value_or(Cell{})));
}

}  // namespace tictactoe
