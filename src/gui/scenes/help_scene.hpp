#pragma once

#include "gui/scenes/page.hpp"

namespace tictactoe {

/// The rules and the keys. The scene that it covers waits.
class HelpScene : public Scene {
 public:
  using Scene::Scene;

  Controls controls() override;

 private:
  void draw_content(const Painter& painter) override;
};

}  // namespace tictactoe
