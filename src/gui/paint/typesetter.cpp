#include "gui/paint/typesetter.hpp"

#include <cmath>

#include "gui/paint/wrap.hpp"

namespace tictactoe {
namespace {

constexpr float smallest_size = 11;
constexpr float leading = 1.34F;
constexpr float baseline = 1.03F;  // centres capitals and Chinese characters in their line

int width_of(TTF_Font* font, const std::string& text) {
  int width = 0;
  TTF_SizeUTF8(font, text.c_str(), &width, nullptr);
  return width;
}

struct Paragraph {
  TTF_Font* font = nullptr;
  int pixels = 0;
  std::vector<std::string> lines;
  int width = 0;

  [[nodiscard]] int times(float factor) const {
    return static_cast<int>(std::lround(static_cast<float>(pixels) * factor));
  }
  [[nodiscard]] int height() const { return times(leading) * static_cast<int>(lines.size()); }
  /// The blank above the first line and below the last may lie outside.
  [[nodiscard]] bool fits(SDL_Point room) const {
    return width <= room.x && height() - times(0.3F) <= room.y;
  }
};

Paragraph paragraph(TTF_Font* font, int pixels, const std::string& text, int room) {
  Paragraph made{font, pixels, wrap(drawable(font, text), [&](const std::string& line) {
                   return width_of(font, line) <= room;
                 })};
  for (const std::string& line : made.lines) made.width = std::max(made.width, width_of(font, line));
  return made;
}

Mask render(const Paragraph& text, Align align) {
  Mask mask({0, 0, text.width, text.height()});
  int top = text.times(baseline) - TTF_FontAscent(text.font);
  for (const std::string& line : text.lines) {
    // A shaded surface holds one byte a pixel, from 0 for the background to 255 for the ink.
    const Surface shaded(
        TTF_RenderUTF8_Shaded(text.font, line.c_str(), {255, 255, 255, 255}, {0, 0, 0, 255}));
    if (!shaded) continue;  // as for an empty line
    const int width = std::min(shaded->w, text.width);
    const int left = (text.width - width) * static_cast<int>(align) / 2;
    for (int y = std::max(0, -top); y < std::min(shaded->h, mask.bounds.h - top); ++y) {
      const auto* source =
          static_cast<const std::uint8_t*>(shaded->pixels) + std::ptrdiff_t{y} * shaded->pitch;
      std::uint8_t* target = mask.row(top + y) + left;
      std::transform(source, source + width, target, target, [](auto a, auto b) { return std::max(a, b); });
    }
    top += text.times(leading);
  }
  return mask;
}

}  // namespace

Mask Typesetter::set(const std::string& text, TextStyle style, SDL_Point room, float scale) {
  for (float size = style.size;; size -= 1) {
    const int pixels = static_cast<int>(std::lround(size * scale));
    const Paragraph made = paragraph(fonts_.for_text(text, style.bold, pixels), pixels, text, room.x);
    if (!made.fits(room) && size - 1 >= smallest_size) continue;
    if (!made.fits(room)) last_overflow_ = text;
    return render(made, style.align);
  }
}

}  // namespace tictactoe
