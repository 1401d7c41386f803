#pragma once

#include "gui/scenes/scene.hpp"

namespace tictactoe {

/// A page of the menu: a title over a column of rows, and perhaps a board to look at.
struct PageLayout {
  Box title;
  Box subtitle;
  Box preview;
  Box body;
  float row_height = 0;

  /// `rows` is how many the body must hold. A preview goes beside the column or above it, where it fits.
  PageLayout(const Viewport& viewport, int rows, bool has_subtitle);
  /// A wider column and no preview.
  explicit PageLayout(const Viewport& viewport);

  Box next_row(float space_after = gap) { return body.take_top(row_height, space_after); }
};

/// A page's title; or in its place the notice, if there is one.
void draw_title(const Painter& painter, const Stage& stage, const PageLayout& layout, const Phrase& title,
                const std::optional<Phrase>& subtitle = {});
/// A sample of the game chosen in the menu.
void draw_preview(const Painter& painter, Stage& stage, Box room, bool with_aids);

}  // namespace tictactoe
