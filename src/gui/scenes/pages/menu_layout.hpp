#pragma once

#include "gui/viewport.hpp"

namespace tictactoe {

/// In a wide window the menu has two columns. Otherwise it folds into one, and the preview goes if it must.
struct MenuLayout {
  Box title, play, games, opponents, sides;
  Box preview, rule;
  Box places, links;  ///< Where one row must hold both, `links` has no height.

  explicit MenuLayout(const Viewport& viewport);

 private:
  void two_columns(Box window);
  void one_column(Box window);
  void fill_choices(Box column, float space);
};

}  // namespace tictactoe
