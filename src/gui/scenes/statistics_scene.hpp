#pragma once

#include "gui/scenes/page.hpp"

namespace tictactoe {

/// The player's results against each level, one game at a time.
class StatisticsScene : public Scene {
 public:
  explicit StatisticsScene(Stage& stage) : Scene(stage), shown_(stage.settings().rules) {}

  Controls controls() override;

 private:
  void draw_content(const Painter& painter) override;

  Control game_chooser();
  void ask_to_reset(bool asking);

  Rules shown_;
  bool asking_ = false;
};

}  // namespace tictactoe
