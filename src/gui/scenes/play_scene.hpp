#pragma once

#include "gui/scenes/game_scene.hpp"

namespace tictactoe {

/// A game in progress.
class PlayScene : public GameScene {
 public:
  explicit PlayScene(Stage& stage) : GameScene(stage) {}

  Controls controls() override;
  void press(Key key) override;
  void press_number(Cell cell) override;
  void click(Point point) override;
  void update() override;

 private:
  /// What holds only until the game changes.
  struct Turn {
    int revision = -1;
    bool asked = false;  ///< The thinker is at work on this position, or has answered.
    bool hint_wanted = false;
    std::optional<Phrase> refusal = {};
    std::optional<Advice> advice = {};
  };

  void draw_content(const Painter& painter) override;

  Turn& turn();
  void place(Cell cell);
  void let_computer_move(Level level);
  void seek_advice();
  [[nodiscard]] Notes notes();
  [[nodiscard]] Remark remark();

  Turn turn_;
  int first_revision_ = stage_.revision();
  Cell cursor_{stage_.session().rules().columns() / 2, stage_.session().rules().rows() / 2};
};

}  // namespace tictactoe
