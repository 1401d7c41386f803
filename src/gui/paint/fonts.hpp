#pragma once

#include <map>
#include <string>

#include <SDL_ttf.h>

#include "gui/sdl/sdl.hpp"

namespace tictactoe {

/// The built-in fonts, each opened when it is first needed.
class Fonts {
 public:
  Fonts();
  Fonts(const Fonts&) = delete;
  Fonts& operator=(const Fonts&) = delete;
  ~Fonts();

  /// The first font with a glyph for all of `text`, or else the last. It has this size until the next call.
  TTF_Font* for_text(const std::string& text, bool bold, int pixels);

 private:
  struct Face {
    Owned<TTF_Font, TTF_CloseFont> font;
    int pixels = 0;
  };

  std::map<std::string, Face> faces_;
};

bool has_glyphs(TTF_Font* font, const std::string& text);
/// The text with an ellipsis for each stretch that the font cannot draw, as in a quoted file name.
std::string drawable(TTF_Font* font, const std::string& text);

}  // namespace tictactoe
