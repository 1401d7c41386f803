#include "gui/paint/fonts.hpp"

#include <array>

namespace tictactoe {
namespace {

/// Each has a regular and a bold file in assets/fonts.
constexpr std::array scripts{"latin", "chinese"};

}  // namespace

Fonts::Fonts() {
  if (TTF_Init() != 0) throw SdlError();
}

Fonts::~Fonts() {
  faces_.clear();
  TTF_Quit();
}

TTF_Font* Fonts::for_text(const std::string& text, bool bold, int pixels) {
  Face* face = nullptr;
  for (const std::string script : scripts) {
    const std::string file = script + (bold ? "-bold" : "-regular");
    face = &faces_[file];
    if (!face->font) {
      face->font.reset(required(TTF_OpenFontRW(open_media(file), SDL_TRUE, face->pixels = pixels)));
      TTF_SetFontHinting(face->font.get(),
                         TTF_HINTING_LIGHT_SUBPIXEL);  // else small letters are unevenly spaced
    }
    if (has_glyphs(face->font.get(), text)) break;
  }
  // Setting the size empties the glyph cache, even if it is the same.
  if (face->pixels != pixels) TTF_SetFontSize(face->font.get(), face->pixels = pixels);
  return face->font.get();
}

bool has_glyphs(TTF_Font* font, const std::string& text) {
  const Owned<char, SDL_free> wide(
      required(SDL_iconv_string("WCHAR_T", "UTF-8", text.c_str(), text.size() + 1)));
  return std::ranges::all_of(
      std::wstring_view(reinterpret_cast<const wchar_t*>(wide.get())),
      [font](wchar_t character) { return TTF_GlyphIsProvided32(font, character) != 0; });
}

}  // namespace tictactoe
