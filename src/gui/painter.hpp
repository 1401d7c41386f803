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

  void write(const Phrase& phrase, Box box, TextStyle style, Colour colour) const {
    canvas.write(words.say(phrase), box, style, colour);
  }
};

}  // namespace tictactoe
