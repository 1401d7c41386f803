#include "gui/board/pieces.hpp"
#include "gui/scenes/game/game_controls.hpp"
#include "gui/scenes/game/game_scene.hpp"
#include "gui/scenes/scenes.hpp"
#include "tictactoe/app/play/exercise.hpp"
#include "tictactoe/app/words.hpp"

namespace tictactoe {
namespace {

using State = Exercise::State;

/// A dot for each task, ticked once it is done.
void draw_tasks(const Painter& painter, Box box, int done, int count) {
  const float size = std::min(box.height, 20.0F);
  for (int task = 0; task < count; ++task) {
    const Point centre = box.take_left(size, 5).centre();
    painter.disc(centre, size, task < done ? painter.theme.good : painter.theme.card);
    if (task >= done) painter.ring(centre, size, 1, painter.theme.quiet);
    if (task < done)
      painter.canvas.ink(with_pen(icon_drawing(Icon::check, size * 0.6F), 1.8F), centre, painter.theme.card);
  }
}

/// A puzzle, or a lesson's idea or task.
class ExerciseScene final : public GameScene {
 public:
  using GameScene::GameScene;

  [[nodiscard]] const char* name() const override { return "puzzle"; }

  /// A lesson's idea, the last hint and the answer to a wrong move play themselves.
  void update() override {
    GameScene::update();
    const auto line = exercise().commentary(view()).line;
    const Sight sight{exercise().state(), position(), line.has_value()};
    if (std::exchange(seen_, sight) != sight && line && exercise().state() != State::solved)
      show_unasked(*line);
  }

 private:
  /// The state, the position, and whether there is a line.
  using Sight = std::tuple<State, Position, bool>;

  [[nodiscard]] const Exercise& exercise() const { return *controller().as<Exercise>(); }
  [[nodiscard]] Use use() const override { return Use::exercise; }

  void describe_panel(Sheet& sheet, const GameLayout& layout) override {
    Notes& notes = sheet.board.value().notes;
    notes.celebrate = exercise().state() == State::solved && winner(position().status()) == view().you;
    add_heading(sheet, layout.players);
    if (exercise().state() == State::showing) sheet.card.value().heading.reset();  // the title has said it

    Controls actions = buttons(exercise().commentary(view()));
    actions.push_back(leave_button(exercise().lesson() ? link("lessons", Icon::learn, Page::learn, Key::back)
                                                       : menu_button()));
    const bool board_first = actions.front().look != Look::primary;
    if (board_first) sheet.controls.push_back(board_control());
    add_row(sheet.controls, layout.actions, actions);

    Controls tools;
    if (!exercise().record().empty())
      tools.push_back(Control::button("copy", Icon::copy, Key::copy, [this] { copy_game(context_); }));
    if (!tools.empty()) add_share_button(tools, context_);
    tools.insert(tools.end(), {mute_button(context_), help_button()});
    add_tools(sheet.controls, layout.tools, tools);
    if (!board_first) sheet.controls.push_back(board_control());
  }

  void add_heading(Sheet& sheet, Box room) const {
    const int done = exercise().tasks_done();
    const int count = exercise().tasks();
    const bool low = room.height < 70;
    if (room.width >= 250) add_side(sheet, room.take_right(finger, 4).take_top(52));
    Box top = room.take_top(20);
    const Box dots =
        low ? top.take_right(25 * static_cast<float>(count) - 5) : room.take_bottom(30).take_top(22);
    sheet.labels = {{exercise().subtitle(), top, {14}, &Theme::quiet},
                    {exercise().title(), room, {low || room.width < 200 ? 20.0F : 26.0F, true}}};
    if (count == 0) return;
    sheet.art.push_back({[=](const Painter& painter) { draw_tasks(painter, dots, done, count); },
                         Phrase("tasks").with("done", done).with("total", count)});
  }

  /// Which marks are the player's.
  void add_side(Sheet& sheet, Box box) const {
    if (!view().you) return;
    const Box name = box.take_bottom(16);
    const Piece piece{*view().you, view().stones, box.centre(), view().stones ? 30.0F : 40.0F};
    sheet.art.push_back(
        {[piece](const Painter& painter) { draw_piece(painter, piece); }, mark_name(piece.mark, view())});
    sheet.labels.push_back({"player.you", name, {12, true, Align::centre}, &Theme::quiet});
  }

  Controls buttons(const Commentary& coach) {
    const auto command = [this](const char* name, Icon icon, Key key, void (Exercise::*act)()) {
      return Control::button(name, icon, key, [this, act] { controller().command<Exercise>(act); });
    };
    Control proceed = command("proceed", Icon::play, Key::new_game, &Exercise::proceed).as(Look::primary);
    Control again = command("try_again", Icon::again, Key::retry, &Exercise::again);
    const Control hint =
        command("hint", Icon::hint, Key::hint, &Exercise::hint).only_if(exercise().has_hint());
    switch (exercise().state()) {
      case State::showing: proceed.label = "button.try_it"; return {proceed, show_button(coach)};
      case State::failed: return {again.as(Look::primary), show_button(coach)};
      case State::solved: return {proceed, again};
      case State::finished: return {proceed};
      case State::preparing:
      case State::solving: break;
    }
    again.label = "button.start_over";
    Controls all{coach.line ? show_button(coach) : hint, again};
    if (!exercise().lesson()) all.push_back(command("skip", Icon::next, Key::new_game, &Exercise::proceed));
    return all;
  }

  bool obey(Key key) override {
    if (key == Key::undo) controller().command<Exercise>(&Exercise::again);
    return key == Key::undo;
  }

  Sight seen_;
};

}  // namespace

std::unique_ptr<Scene> make_exercise_scene(const Context& context) {
  return std::make_unique<ExerciseScene>(context);
}

}  // namespace tictactoe
