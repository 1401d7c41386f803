#pragma once

#include "gui/scenes/scene.hpp"

namespace tictactoe {

/// The window inside its margins, and no larger than this.
Box page_box(const Viewport& viewport, float wide, float high);

/// A page one step behind the menu: a title, a body, and a row of buttons.
struct PageLayout {
  Box title;
  Box body;
  Box buttons;

  explicit PageLayout(const Viewport& viewport, float wide = 640);

  [[nodiscard]] Label heading(const Phrase& words) const {
    return {words, title, {title.height * 0.72F, true}};
  }
  /// Cuts room for a board off the body, beside or above so many rows of choosers. It is empty if they need
  /// it all.
  Box take_preview(int rows);
  /// In as few columns as the body's height allows.
  void add_choosers(Controls& controls, Controls choosers) const;
};

/// Starts the game chosen in the menu.
Control play_button(const Context& context);

/// A sample of the game chosen in the menu, if there is room for it.
void add_preview(Sheet& sheet, const Context& context, Box room, bool with_aids);

}  // namespace tictactoe
