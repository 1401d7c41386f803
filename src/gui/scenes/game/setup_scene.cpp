#include "gui/board/pieces.hpp"
#include "gui/scenes/game/game_controls.hpp"
#include "gui/scenes/game/game_scene.hpp"
#include "gui/scenes/scenes.hpp"
#include "tictactoe/app/play/editor.hpp"
#include "tictactoe/app/play/lookback.hpp"
#include "tictactoe/app/words.hpp"

namespace tictactoe {
namespace {

/// Placing and removing marks, to analyse or play the position.
class SetupScene final : public GameScene {
 public:
  using GameScene::GameScene;

  [[nodiscard]] const char* name() const override { return "setup"; }

 private:
  [[nodiscard]] Use use() const override { return Use::play; }

  void describe_panel(Sheet& sheet, const GameLayout& layout) override {
    sheet.controls = {board_control()};
    const Box top = layout.players;
    add_grid(sheet.controls, top, {brush_button(Mark::x), brush_button(Mark::o)}, top.width < 250 ? 1 : 2);

    Control turn = Control::button("turn", Icon::none, Key::none,
                                   [this] { controller().command<Editor>(&Editor::pass_turn); });
    turn.label = turn.label.with("side", mark_name(position().turn(), view()));
    turn.picture = picture(position().turn());
    const Control clear = Control::button("clear", Icon::erase, Key::none,
                                          [this] { controller().command<Editor>(&Editor::clear); });
    add_grid(sheet.controls, layout.tools, {turn, clear}, top.width < 250 ? 1 : 2, top.width < 250 ? 0 : gap);

    const bool ready = !controller().as<Editor>()->fault();
    add_row(sheet.controls, layout.actions,
            {Control::button("analyse", Icon::look_back, Key::none, [this] { analyse(); }).only_if(ready),
             play_here_button(context_).only_if(ready), leave_button(menu_button())});
  }

  [[nodiscard]] std::function<void(const Painter&, Box)> picture(Mark side) const {
    return [side, stones = view().stones](const Painter& painter, Box box) {
      draw_piece(painter,
                 {side, stones, box.centre(), std::min(box.width, box.height) * (stones ? 0.9F : 1.2F)});
    };
  }

  Control brush_button(Mark side) {
    Control button =
        Control::button(side == Mark::x ? "brush_x" : "brush_o", Icon::none, Key::none,
                        [this, side] { controller().command<Editor>(&Editor::choose_brush, side); });
    button.label = Phrase("button.brush").with("side", mark_name(side, view()));
    button.picture = picture(side);
    button.on = controller().activity().mark_in_hand() == side;
    button.group = "brush";
    return button;
  }

  void analyse() {
    controller().change([start = position()](Session& session) { session.play_from(start, {human, human}); });
    controller().begin<Lookback>();
  }
};

}  // namespace

std::unique_ptr<Scene> make_setup_scene(const Context& context) {
  return std::make_unique<SetupScene>(context);
}

}  // namespace tictactoe
