#include "gui/paint/fonts.hpp"

#include <array>

namespace tictactoe {
namespace {

/// Each has a regular and a bold file in assets/fonts.
constexpr std::array scripts{"latin", "chinese"};

template <class To, class From>
std::basic_string<To> converted(const std::basic_string<From>& text, const char* from, const char* to) {
  const auto* bytes = reinterpret_cast<const char*>(text.c_str());
  const Owned<char, SDL_free> made(
      required(SDL_iconv_string(to, from, bytes, (text.size() + 1) * sizeof(From))));
  return reinterpret_cast<const To*>(made.get());
}

std::wstring characters(const std::string& text) { return converted<wchar_t>(text, "UTF-8", "WCHAR_T"); }

bool has_glyph(TTF_Font* font, wchar_t character) { return TTF_GlyphIsProvided32(font, character) != 0; }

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
  return std::ranges::all_of(characters(text), [font](wchar_t each) { return has_glyph(font, each); });
}

std::string drawable(TTF_Font* font, const std::string& text) {
  std::wstring kept;
  for (const wchar_t each : characters(text)) {
    if (has_glyph(font, each)) {
      kept += each;
    } else if (!kept.ends_with(L'…')) {
      kept += L'…';
    }
  }
  return converted<char>(kept, "WCHAR_T", "UTF-8");
}

}  // namespace tictactoe
