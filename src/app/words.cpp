#include "tictactoe/app/words.hpp"

#include "tictactoe/core/notation.hpp"

namespace tictactoe {
namespace {

Phrase about(const Phrase& sentence, const Rules& rules) {
  return sentence.with("columns", rules.columns())
      .with("rows", rules.rows())
      .with("line", Phrase("number", std::to_string(rules.line())));
}

/// "top left" to "bottom right"
Phrase small_board_name(Cell board) { return {"place", name(board)}; }

std::optional<Phrase> ending(const Position& position, Viewpoint view) {
  const Facts& facts = position.rules().facts();
  if (position.status() != Status::draw) {
    if (!facts.line_loses) return std::nullopt;
    return Phrase("situation.line_loses").with("side", side_name(opponent(winner(position.status())), view));
  }
  if (facts.marks_vanish) return "situation.repetition";
  if (facts.small_boards) return "situation.all_closed";
  return std::nullopt;
}

/// Why the last move made no line, where it looks as if it did.
std::optional<Phrase> false_line(const Position& position, Viewpoint view) {
  const Rules& rules = position.rules();
  if (position.moves().empty() || rules.facts().small_boards) return std::nullopt;
  const Position before = position.rewound(position.move_count() - 1);
  Setup marks;
  for (Cell cell : rules.cells()) {
    if (before.at(cell) == before.turn()) marks.x.push_back(cell);
  }
  const Cell move = position.moves().back();
  marks.x.push_back(move);
  const Position plain(Rules(Variant::classic, rules.size(), rules.line()), marks);
  if (plain.lines_through(move).empty()) return std::nullopt;
  return about(rules.facts().marks_vanish ? "situation.vanished" : "situation.overline", rules)
      .with("side", mark_name(before.turn(), view));
}

Phrase sending(const Position& position) {
  if (position.move_count() == 0) return "situation.sends";
  const auto board = position.required_board();
  return board ? Phrase("situation.one_board").with("place", small_board_name(*board))
               : "situation.any_board";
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

Phrase game_title(const Rules& rules) {
  const NamedGame* game = named_game(rules);
  return game != nullptr ? Phrase("game", game->name) : about({"game.other", name(rules.variant())}, rules);
}

Phrase short_rule(const Rules& rules) { return about({"rule", name(rules.variant())}, rules); }

Phrase full_rules(const Rules& rules, Viewpoint view) {
  return about({"rules", name(rules.variant())}, rules)
      .with("x", mark_name(Mark::x, view))
      .with("o", mark_name(Mark::o, view));
}

Phrase computer_name(Level level) { return Phrase("player.computer").with("level", {"level", name(level)}); }

Phrase player_name(const Session& session, Mark side, Viewpoint view) {
  if (session.only_looked_at()) return mark_name(side, view);
  if (const Seat level = session.seats().of(side)) return computer_name(*level);
  if (session.player()) return "player.you";
  return Phrase("player.numbered").with("number", side == session.first_player() ? 1 : 2);
}

Phrase opponent_name(const Session& session) {
  const Seats seats = session.seats();
  if (session.only_looked_at()) return "games.record";
  if (!session.scores()) return "games.practice";
  if (seats.all_computers()) return "continue.watch";
  return seats.opponent() ? Phrase("level.title", name(*seats.opponent())) : "continue.friend";
}

Phrase mark_name(Mark side, Viewpoint view) {
  if (!view.stones) return phrase(side);
  return side == Mark::x ? "stone.black" : "stone.white";
}

Phrase headline(const Session& session, Viewpoint view) {
  const Position& position = session.position();
  const Mark won = winner(position.status());
  if (position.status() == Status::draw) return "result.draw";
  if (session.player()) {
    if (position.over()) return won == session.player() ? "result.you_win" : "result.computer_wins";
    return session.computer_to_move() ? "turn.thinking" : "turn.yours";
  }
  const Mark side = position.over() ? won : position.turn();
  const Phrase who =
      session.seats().all_computers() ? mark_name(side, view) : player_name(session, side, view);
  return Phrase(position.over() ? "result.side_wins" : "turn.side").with("side", who);
}

Phrase result_words(Status status) {
  if (status == Status::draw) return "result.draw";
  return Phrase("result.side_wins").with("side", phrase(winner(status)));
}

std::optional<Phrase> situation(const Position& position, Viewpoint view) {
  if (position.over()) return ending(position, view);
  if (position.rules().facts().small_boards) return sending(position);
  // The player's own false line is still explained after the computer's reply.
  const bool answered = view.you == position.turn() && position.move_count() > 0;
  if (auto why = answered ? false_line(position.rewound(position.move_count() - 1), view) : std::nullopt)
    return why;
  if (auto why = false_line(position, view)) return why;
  const auto cell = position.next_to_vanish(position.turn());
  if (!cell) return std::nullopt;
  return Phrase("situation.vanishes").with("side", phrase(position.turn())).with("cell", phrase(*cell));
}

Phrase refusal_words(const Position& position, Cell cell, Refusal refusal) {
  if (refusal == Refusal::taken && position.next_to_vanish(position.at(cell)) == cell)
    return "refusal.fading";
  const Cell last_cell = position.rules().cell(position.rules().cell_count() - 1);
  return about({"refusal", name(refusal)}, position.rules())
      .with("last", phrase(last_cell))
      .with("place", small_board_name(position.required_board().value_or(Cell{})));
}

}  // namespace tictactoe
