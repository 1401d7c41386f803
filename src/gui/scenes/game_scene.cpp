#include "gui/scenes/game_scene.hpp"

#include <SDL_clipboard.h>

#include "gui/widgets.hpp"
#include "tictactoe/app/words.hpp"
#include "tictactoe/core/notation.hpp"

namespace tictactoe {
namespace {

void draw_score(const Painter& painter, Box box, const Session& session, Mark side, bool picked) {
  const Theme& theme = painter.theme;
  const bool narrow = box.width < 220;
  draw_panel(painter, box);
  if (picked) painter.canvas.outline(box, corner_radius, 3, theme.of(side));
  box = box.inset(narrow ? 6 : 12, 4);
  painter.canvas.ink(mark_drawing(side, 32), box.take_left(26, narrow ? 3 : 8).centre(), theme.of(side));
  const SetText score =
      painter.canvas.set(std::to_string(session.score().of(side)), box, {narrow ? 17.0F : 21.0F, true});
  box.take_right(3);
  painter.canvas.put(score, {box.take_right(score.width, 3).left, box.centre().y - score.height / 2},
                     theme.ink);
  painter.write(player_name(session, side), box, {narrow ? 13.0F : 15.0F, true}, theme.ink);
}

}  // namespace

std::optional<Grid> GameScene::grid() const {
  return Grid(layout().board, stage_.session().rules().size(), stage_.settings().coordinates);
}

void GameScene::press(Key key) {
  if (key == Key::new_game) return activate(new_game_button());
  if (key != Key::copy) return Scene::press(key);
  const bool copied = SDL_SetClipboardText(write_record(stage_.position()).c_str()) == 0;
  stage_.notice = copied ? "notice.copied" : "notice.not_copied";
}

void GameScene::add_controls(Controls& controls, Controls first_row, Controls second_row, Controls tools) {
  GameLayout parts = layout();
  if (parts.second_actions.height == 0) {
    first_row.insert(first_row.end(), second_row.begin(), second_row.end());
    second_row.clear();
  }
  add_row(controls, parts.first_actions, std::move(first_row));
  add_row(controls, parts.second_actions, std::move(second_row));

  const Icon loudspeaker = stage_.settings().muted ? Icon::muted : Icon::sound;
  tools.push_back(
      Control::button("mute", Key::mute, [this] { stage_.toggle_mute(); }).as(Look::tool, loudspeaker));
  tools.push_back(help_button().as(Look::tool, Icon::help));
  const float width = static_cast<float>(tools.size()) * (parts.tools.height + gap) - gap;
  add_row(controls, parts.tools.take_right(width), std::move(tools));
}

Control GameScene::undo_button() {
  return Control::button("undo", Key::undo, [this] { stage_.change(&Session::undo); })
      .only_if(stage_.session().can_undo());
}

Control GameScene::new_game_button() {
  return Control::button("new", Key::new_game,
                         [this] { stage_.start(stage_.session().rules(), stage_.session().seats()); });
}

void GameScene::draw_standing(const Painter& painter, Mark side) const {
  const Session& session = stage_.session();
  const GameLayout parts = layout();
  const bool wide = parts.shape == Shape::wide;
  const bool square = parts.shape == Shape::square;
  draw_score(painter, parts.x_score, session, Mark::x, side == Mark::x);
  draw_score(painter, parts.o_score, session, Mark::o, side == Mark::o);
  painter.write(
      session.scores() ? Phrase("score.draws").with("count", session.score().draws) : "score.uncounted",
      parts.draws, {14, false, wide ? Align::left : Align::centre}, painter.theme.quiet);
  painter.write(headline(session), parts.headline,
                {square ? 20.0F : 27.0F, true, square ? Align::centre : Align::left}, painter.theme.ink);
}

Box GameScene::draw_remark(const Painter& painter, Box room, const Remark& remark) const {
  if (stage_.notice) return draw_card(painter, room, {}, *stage_.notice, true);
  return draw_card(painter, room, remark.heading, remark.text);
}

}  // namespace tictactoe
