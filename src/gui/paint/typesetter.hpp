#pragma once

#include <string>

#include "gui/paint/fonts.hpp"
#include "gui/paint/mask.hpp"

namespace tictactoe {

enum class Align : std::uint8_t { left, centre, right };

struct TextStyle {
  float size = 15;
  bool bold = false;
  Align align = Align::left;
};

/// Turns text into masks. It wraps to the width, and shrinks text that would not fit its box.
class Typesetter {
 public:
  /// The room is in pixels, and `scale` is pixels to the point.
  Mask set(const std::string& text, TextStyle style, SDL_Point room, float scale);

  /// The last text that did not fit even at the smallest size; empty if all has.
  [[nodiscard]] const std::string& last_overflow() const { return last_overflow_; }

 private:
  Fonts fonts_;
  std::string last_overflow_;
};

}  // namespace tictactoe
