#pragma once

#include "gui/scenes/page.hpp"

namespace tictactoe {

class SettingsScene : public Scene {
 public:
  using Scene::Scene;

  Controls controls() override;

 private:
  void draw_content(const Painter& painter) override;

  [[nodiscard]] PageLayout layout() const;
  Control language_chooser();
  Control volume_chooser();
  /// Between two values, which the catalogue names as `if_false` and `if_true`.
  Control toggle(const std::string& name, bool Settings::*setting, const char* if_false, const char* if_true);

  /// Each language's name for itself, by its code.
  std::map<std::string, Phrase> language_names_ = own_names();
  static std::map<std::string, Phrase> own_names();
};

}  // namespace tictactoe
