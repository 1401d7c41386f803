#include "gui/scenes/play_scene.hpp"

#include <utility>

#include "gui/widgets.hpp"
#include "tictactoe/app/words.hpp"

namespace tictactoe {
namespace {

/// Long enough that the reply is seen as a move of its own.
constexpr Duration reply_pause{400};

}  // namespace

Controls PlayScene::controls() {
  const Session& session = stage_.session();
  Controls all{Control::button("board", Key::none, [this] { place(cursor_); }).as(Look::board)};
  const Control hint = Control::button("hint", Key::hint, [this] { turn().hint_wanted = true; });
  const Control redo = Control::button("redo", Key::redo, [this] { stage_.change(&Session::redo); });
  Control outcomes =
      Control::button("outcomes", Key::outcomes, [this] { stage_.outcomes_shown = !stage_.outcomes_shown; });
  outcomes.on = stage_.outcomes_shown;
  add_controls(all,
               {hint.only_if(!session.computer_to_move()), undo_button(),
                redo.as(Look::button, Icon::redo).only_if(session.can_redo())},
               {new_game_button(), menu_button()}, {outcomes.as(Look::tool, Icon::outcomes)});
  return all;
}

void PlayScene::press(Key key) {
  turn().refusal.reset();
  if (step_of(key) == Cell{} || focused().look != Look::board) return GameScene::press(key);
  if (stage_.session().rules().contains(cursor_ + step_of(key))) cursor_ = cursor_ + step_of(key);
}

void PlayScene::press_number(Cell cell) {
  if (stage_.session().rules().size() == BoardSize{3, 3}) place(cell);
}

void PlayScene::click(Point point) {
  turn().refusal.reset();
  const auto cell = grid()->cell_at(point);
  cell ? place(*cell) : GameScene::click(point);
}

void PlayScene::place(Cell cell) {
  focus("board");
  cursor_ = cell;
  std::optional<Phrase> refusal = stage_.play(cell, Actor::person);
  turn().refusal = std::move(refusal);
}

PlayScene::Turn& PlayScene::turn() {
  if (turn_.revision == stage_.revision()) return turn_;
  turn_ = {stage_.revision()};
  // The cursor follows play to wherever it must go.
  const Rules& rules = stage_.session().rules();
  const std::vector<Area> playable = picture_of(stage_.position()).playable;
  if (playable.size() == 1) cursor_ = playable[0].corner + Cell{1, 1} * (playable[0].span / 2);
  if (!rules.contains(cursor_)) cursor_ = {rules.columns() / 2, rules.rows() / 2};
  return turn_;
}

void PlayScene::update() {
  if (const Seat level = stage_.session().computer_to_move()) return let_computer_move(*level);
  if (turn().hint_wanted || stage_.outcomes_shown) seek_advice();
}

void PlayScene::let_computer_move(Level level) {
  if (!std::exchange(turn().asked, true)) stage_.thinker.choose(stage_.position(), level);
  if (!stage_.timeline.reached(stage_.changed_at() + reply_pause)) return;
  if (const auto move = stage_.thinker.thoughts().move) stage_.play(*move, Actor::computer);
}

void PlayScene::seek_advice() {
  stage_.note_hint();
  if (!std::exchange(turn().asked, true)) stage_.thinker.advise(stage_.position());
  if (!turn_.advice) turn_.advice = stage_.thinker.thoughts().advice;
}

Notes PlayScene::notes() {
  const Position& position = stage_.position();
  Notes notes;
  notes.numbers = stage_.settings().move_numbers;
  if (stage_.keyboard_used && focused().look == Look::board) notes.cursor = cursor_;
  if (stage_.session().computer_to_move()) return notes;

  const auto hovered = stage_.pointer ? grid()->cell_at(*stage_.pointer) : std::nullopt;
  if (const auto aim = hovered ? hovered : notes.cursor; aim && !position.refusal(*aim)) {
    notes.preview = Figure{{*aim}, position.turn()};
    notes.sends_to = playable_after(position, *aim);
  }
  const std::optional<Advice>& advice = turn().advice;
  if (advice && stage_.outcomes_shown) notes.values = advice->analysis.values;
  if (advice && turn_.hint_wanted) {
    notes.suggestion = Figure{{advice->hint.move}, position.turn()};
    notes.light(advice->hint, position.turn());
  }
  return notes;
}

Remark PlayScene::remark() {
  const Rules& rules = stage_.session().rules();
  const std::optional<Advice>& advice = turn().advice;
  if (turn_.hint_wanted)
    return advice ? hint_remark(stage_.position(), advice->hint) : Remark{"button.hint", "hint.looking"};
  if (advice && stage_.outcomes_shown) return outcomes_remark(advice->analysis, label_room(*grid()));
  const bool just_retried = stage_.session().state().round.origin == Origin::retry &&
                            turn_.revision == first_revision_ && !stage_.session().can_redo();
  if (just_retried) return {"retry.heading", "retry.text"};
  return {game_title(rules), situation(stage_.position()).value_or(short_rule(rules))};
}

void PlayScene::draw_content(const Painter& painter) {
  stage_.board.draw(painter, *grid(), picture_of(stage_.position()), notes());
  draw_standing(painter, stage_.position().turn());
  if (turn().refusal && !stage_.notice) {
    draw_card(painter, layout().card, {}, *turn_.refusal, true);
  } else {
    draw_remark(painter, layout().card, remark());
  }
}

}  // namespace tictactoe
