#pragma once

#include "gui/paint/canvas.hpp"
#include "gui/timeline.hpp"
#include "tictactoe/app/catalogue.hpp"

namespace tictactoe {

/// What one frame is drawn with.
struct Painter {
  Canvas& canvas;
  const Theme& theme;
  const Catalogue& words;
  Timeline& timeline;

  void disc(Point centre, float size, Colour colour) const {
    canvas.fill(Box::around(centre, size, size), size, colour);
  }
  void ring(Point centre, float size, float thickness, Colour colour) const {
    canvas.outline(Box::around(centre, size, size), size, thickness, colour);
  }
  /// The same, on the board that stones are played on.
  [[nodiscard]] Painter on_wood() const { return {canvas, wood, words, timeline}; }

  void write(const Phrase& phrase, Box box, TextStyle style, Colour colour) const {
    canvas.write(words.say(phrase), box, style, colour);
  }
};

}  // namespace tictactoe
