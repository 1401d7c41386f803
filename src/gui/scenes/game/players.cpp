#include "gui/scenes/game/players.hpp"

#include <cmath>

#include "gui/board/pieces.hpp"
#include "gui/paint/faces.hpp"
#include "gui/widgets.hpp"
#include "tictactoe/app/play/retry.hpp"
#include "tictactoe/app/words.hpp"

namespace tictactoe {
namespace {

constexpr Duration swap_time{520};

struct CardParts {
  Box face, mark, name, score;
};

CardParts parts_of(Box card) {
  if (card.height < 70) {
    card = card.inset(5, 4);
    const Box face = card.take_left(card.width < 135 ? 33 : 38, 3);
    const Box mark = card.take_right(card.width < 100 ? 30 : 38);
    const Box name = card.take_top(card.height * 0.45F);
    return {face, mark, name, card};
  }
  card = card.inset(10, 6);
  Box words = card.take_bottom(24);
  const Box score = words.take_right(40);
  const Box face = card.take_left(card.height);
  return {face, card.take_right(card.height), words, score};
}

/// How the game stands, as the cards tell it.
struct Standing {
  Status status;
  Mark lit;
  bool thinking;
};

Standing standing_of(const Controller& controller) {
  const Position& position = controller.position();
  const auto* retry = controller.as<Retry>();
  if (retry != nullptr && retry->failed()) return {Status::playing, opponent(position.turn()), false};
  return {position.status(), position.over() ? winner(position.status()) : position.turn(),
          controller.as<Match>() != nullptr};
}

Mood mood_of(Standing standing, Mark side, bool computer) {
  if (standing.status == Status::playing)
    return computer && standing.thinking && standing.lit == side ? Mood::thinking : Mood::calm;
  if (standing.lit == side) return Mood::glad;
  // A person who has lost is not made to look sad.
  return computer && standing.status != Status::draw ? Mood::sad : Mood::calm;
}

Phrase short_name(const Session& session, Mark side, Viewpoint view) {
  const Seat level = session.seat_shown(side);
  return level ? Phrase("level.title", name(*level)) : player_name(session, side, view);
}

void draw_player(const Painter& painter, const Controller& controller, Mark side, Box card, Viewpoint view) {
  const Theme& theme = painter.theme;
  const Session& session = controller.session();
  const Standing standing = standing_of(controller);
  standing.lit == side ? draw_panel(painter, card, view.stones ? theme.ink : theme.of(side), 2.5F)
                       : draw_panel(painter, card);

  const CardParts parts = parts_of(card);
  const bool small = card.height < 70;
  const Seat who = session.seat_shown(side);
  painter.canvas.ink(face_drawing(who, mood_of(standing, side, who.has_value()),
                                  std::min(parts.face.width, parts.face.height)),
                     parts.face.centre(), theme.ink);
  painter.write(short_name(session, side, view), parts.name, {small ? 13.0F : 15.0F, true}, theme.ink);
  if (session.only_looked_at()) return;
  painter.canvas.write(std::to_string(session.score().of(side)), parts.score,
                       {small ? 17.0F : 20.0F, true, small ? Align::left : Align::right}, theme.ink);
}

}  // namespace

void add_players(Sheet& sheet, const Context& context, Box room) {
  if (room.height == 0) return;
  const Session& session = context.controller.session();
  const Viewpoint view{session.player(), context.preferences.stones(session.rules())};
  const Mark first = session.first_player();
  const auto card_of = [=](Mark side) {
    const int place = side == first ? 0 : 1;
    return room.width < 250 ? room.row(place, 2, gap) : room.column(place, 2, gap);
  };

  for (const Mark side : {first, opponent(first)}) {
    sheet.art.push_back({[=, &context](const Painter& painter) {
                           draw_player(painter, context.controller, side, card_of(side), view);
                         },
                         Phrase("player.score")
                             .with("player", player_name(session, side, view))
                             .with("side", mark_name(side, view))
                             .with("count", session.score().of(side))});
  }
  sheet.art.push_back({[=, began = context.display.swapped_at](const Painter& painter) {
    const float progress = painter.timeline.progress(began, swap_time);
    const float eased = progress * progress * (3 - 2 * progress);
    for (const Mark side : {Mark::x, Mark::o}) {
      const Box own = parts_of(card_of(side)).mark;
      const Point from = parts_of(card_of(opponent(side))).mark.centre();
      const Point hop{0, (side == Mark::x ? -40.0F : 40.0F) * eased * (1 - eased)};
      const float size = std::min(own.width, own.height) * (view.stones ? 0.72F : 1);
      draw_piece(painter, {side, view.stones, from + (own.centre() - from) * eased + hop, size});
    }
  }});
}

}  // namespace tictactoe
