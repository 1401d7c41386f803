#pragma once

#include <string>
#include <vector>

#include <SDL_rect.h>

inline bool operator==(const SDL_Rect& a, const SDL_Rect& b) { return SDL_RectEquals(&a, &b) == SDL_TRUE; }

namespace tictactoe {

/// What the window shows, in words, for a screen reader. Boxes are in window units.
struct Description {
  struct Element {
    std::string name;  ///< A button's name in the log, or a cell's, such as "b2".
    std::string label;
    SDL_Rect box{};
    bool enabled = true;
    bool on = false;  ///< Chosen, or switched on.
    bool focused = false;
    std::string back_label = {};  ///< Only a chooser has one, for the arrow at its left end.

    bool operator==(const Element&) const = default;
  };

  std::string title;
  std::string language;
  std::vector<Element> cells;    ///< In reading order. They come before the buttons in focus order.
  std::vector<Element> buttons;  ///< In focus order.
  std::vector<std::string> texts;

  bool operator==(const Description&) const = default;
};

}  // namespace tictactoe
