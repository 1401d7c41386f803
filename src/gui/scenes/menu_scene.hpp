#pragma once

#include "gui/scenes/page.hpp"

namespace tictactoe {

/// The title page, where a game is chosen and started.
class MenuScene : public Scene {
 public:
  explicit MenuScene(Stage& stage);

  Controls controls() override;
  void press(Key key) override;

 private:
  void draw_content(const Painter& painter) override;

  [[nodiscard]] PageLayout layout() const;
  Controls start_buttons();
  Control game_chooser();
  Control opponent_chooser();
  Control side_chooser();
  void add_custom_rows(Controls& controls, PageLayout& page);
  void customise(Variant variant, BoardSize size, int line);

  /// The last game made up from its parts, and whether that is the one chosen.
  Rules custom_{8, 8, 4};
  bool customising_;
};

}  // namespace tictactoe
