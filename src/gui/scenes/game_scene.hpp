#pragma once

#include "gui/scenes/game_layout.hpp"
#include "gui/scenes/scene.hpp"
#include "tictactoe/app/coach_words.hpp"

namespace tictactoe {

/// What the play and result scenes have in common: the board, the score and a card that says something.
class GameScene : public Scene {
 public:
  using Scene::Scene;

  [[nodiscard]] std::optional<Grid> grid() const final;
  void press(Key key) override;

 protected:
  [[nodiscard]] GameLayout layout() const {
    return GameLayout::best(stage_.viewport, stage_.session().rules().size());
  }

  /// Adds two rows of buttons, and the tools that end with mute and help.
  void add_controls(Controls& controls, Controls first_row, Controls second_row, Controls tools);
  Control undo_button();
  Control new_game_button();
  Control menu_button() { return link("menu", Screen::menu, Key::back); }

  /// The score and the headline, with `side` picked out.
  void draw_standing(const Painter& painter, Mark side) const;
  /// On the card, unless a notice takes its place. Returns the card's box.
  Box draw_remark(const Painter& painter, Box room, const Remark& remark) const;
};

}  // namespace tictactoe
