#include "gui/scenes/result_scene.hpp"

#include "tictactoe/app/words.hpp"

namespace tictactoe {
namespace {

/// This way no other button moves when the review finds a mistake.
void give_undo_the_room_of_retry(Controls& controls) {
  const auto retry = std::ranges::find(controls, "retry", &Control::name);
  Control& undo = *std::prev(retry);
  undo.icon = Icon::none;
  undo.box.width = retry->box.right() - undo.box.left;
  controls.erase(retry);
}

}  // namespace

ResultScene::ResultScene(Stage& stage)
    : GameScene(stage), end_(stage.position()), review_(end_.move_count()), shown_(last_move()) {
  stage.thinker.review(end_);
}

Controls ResultScene::controls() {
  const Session& session = stage_.session();
  Controls first{Control::button("again", Key::none, [this] {
                   stage_.change_game(&Session::play_again);
                 }).as(Look::primary)};
  if (const auto level = stage_.store.statistics().next_level(session)) {
    first.push_back(Control::button("next_level", Key::none, [this, level] {
      stage_.choose_opponent(level);
      stage_.start(end_.rules(), Seats::facing(stage_.session().player().value(), level));
    }));
    first.back().label = first.back().label.with("level", {"level", name(*level)});
  }
  const auto mistake = last_mistake(review_, session.player());
  Controls all;
  add_controls(all, first,
               {undo_button().as(Look::button, Icon::undo), retry_button(mistake.value_or(0)), menu_button()},
               {});
  if (!mistake) give_undo_the_room_of_retry(all);
  return all;
}

Control ResultScene::retry_button(int mistake) {
  Control retry = Control::button(
      "retry", Key::retry, [this, mistake] { stage_.change([&](Session& game) { game.retry(mistake); }); });
  retry.label = retry.label.with("number", mistake + 1);
  retry.share = 1.52F;
  return retry;
}

void ResultScene::press(Key key) {
  switch (key) {
    case Key::left:
    case Key::right: shown_ = std::clamp(shown_ + step_of(key).column, 0, last_move()); break;
    case Key::first: shown_ = 0; break;
    case Key::last: shown_ = last_move(); break;
    default: GameScene::press(key);
  }
}

void ResultScene::click(Point point) {
  if (const auto cell = grid()->cell_at(point)) {
    // The last move on that cell, of which the vanishing game may have several.
    for (int index = 0; index <= last_move(); ++index) {
      if (end_.moves()[index] == *cell) shown_ = index;
    }
    return;
  }
  shown_ = strip().move_at(point).value_or(shown_);
  GameScene::click(point);
}

void ResultScene::drag(Point point) { shown_ = strip().move_under(point).value_or(shown_); }

void ResultScene::update() {
  if (reviewed()) return;
  Thoughts thoughts = stage_.thinker.thoughts();
  if (thoughts.review.empty()) return;
  review_ = std::move(thoughts.review);
  judged_ = thoughts.judged;
}

Position ResultScene::shown_position() const {
  Game game(end_);
  game.seek(shown_ + 1);
  return game.position();
}

Notes ResultScene::notes() const {
  Notes notes;
  notes.numbers = true;
  for (const Figure& figure : picture_of(shown_position()).figures) {
    const bool mistake = figure.area.span == 1 && review_[figure.number - 1].why;
    if (mistake) notes.mistakes.push_back(figure.area.corner);
  }
  const Judgement& judgement = review_[shown_];
  if (shown_ == last_move()) return notes;
  if (judgement.why) notes.light(*judgement.why, mover(shown_));
  notes.lines_warn = true;
  if (judgement.better) notes.suggestion = Figure{{judgement.better->move}, mover(shown_)};
  return notes;
}

Remark ResultScene::remark() const {
  const bool whole_game = shown_ == last_move();
  if (whole_game ? !reviewed() : shown_ <= last_move() - judged_) {
    return {"review.working",
            Phrase("review.progress").with("done", judged_).with("total", end_.move_count())};
  }
  if (!whole_game) return move_remark(end_, review_, shown_);
  Remark summary = game_remark(end_, review_, stage_.session().player());
  if (const auto ending = situation(end_)) summary.text = *ending + summary.text;
  return summary;
}

void ResultScene::draw_content(const Painter& painter) {
  stage_.board.draw(painter, *grid(), picture_of(shown_position()), notes());
  draw_standing(painter, winner(end_.status()));
  const Box card = draw_remark(painter, layout().card, remark());
  if (!reviewed()) {
    const float done = static_cast<float>(judged_) / static_cast<float>(end_.move_count());
    painter.canvas.fill({card.left + 14, card.bottom() - 7, (card.width - 28) * done, 3}, 2, painter.theme.o);
  }
  strip().draw(painter);
}

}  // namespace tictactoe
