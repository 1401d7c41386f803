#include "gui/scenes/game/game_controls.hpp"
#include "gui/scenes/game/game_scene.hpp"
#include "gui/scenes/game/players.hpp"
#include "gui/scenes/scenes.hpp"
#include "tictactoe/app/play/retry.hpp"
#include "tictactoe/app/words.hpp"

namespace tictactoe {
namespace {

/// A game in progress.
class PlayScene final : public GameScene {
 public:
  using GameScene::GameScene;

  [[nodiscard]] const char* name() const override { return "play"; }

 private:
  [[nodiscard]] Use use() const override { return Use::play; }

  void describe_panel(Sheet& sheet, const GameLayout& layout) override {
    const Commentary& coach = sheet.board.value().notes.coach;
    add_players(sheet, context_, layout.players);
    if (layout.caption.height > 0)
      sheet.labels.push_back({caption(), layout.caption, {13, false, Align::centre}, &Theme::quiet});

    sheet.controls = {board_control()};
    add_row(sheet.controls, layout.actions,
            {coach.line ? show_button(coach) : hint_button(context_), undo_button(),
             new_game_button(context_), menu_button()});
    const Control redo =
        Control::button("redo", Icon::redo, Key::redo, [this] { controller().command<Match>(&Match::redo); });
    Controls tools{outcomes_button(context_), redo.only_if(controller().session().can_redo())};
    add_share_button(tools, context_);
    tools.insert(tools.end(), {mute_button(context_), help_button()});
    add_tools(sheet.controls, layout.tools, tools);
  }

  void choose(Cell cell) override {
    focus("board");
    GameScene::choose(cell);
  }

  Control undo_button() {
    Control undo =
        Control::button("undo", Icon::undo, Key::undo, [this] { controller().command<Match>(&Match::undo); });
    if (const auto* retry = controller().as<Retry>(); retry != nullptr && retry->failed())
      undo.label = "button.try_again";
    return undo.only_if(controller().as<Match>()->can_undo());
  }

  [[nodiscard]] Phrase caption() const {
    const Session& session = controller().session();
    Phrase game = game_title(session.rules());
    if (session.scores() && session.score().draws == 0) return game;
    const Phrase draws = Phrase("score.draws").with("count", session.score().draws);
    return Phrase("caption").with("game", game).with("note", session.scores() ? draws : "score.uncounted");
  }
};

}  // namespace

std::unique_ptr<Scene> make_play_scene(const Context& context) {
  return std::make_unique<PlayScene>(context);
}

}  // namespace tictactoe
