#include "gui/keys.hpp"

#include <algorithm>

namespace tictactoe {
namespace {

constexpr int ctrl = 1;
constexpr int shift = 2;

struct Binding {
  SDL_Keycode code;
  Key key;
  const char* cap = "";
  int modifiers = 0;
};

/// The first that matches counts, and Shift matters only where it is named.
constexpr auto bindings = std::to_array<Binding>({
    {SDLK_LEFT, Key::left},
    {SDLK_RIGHT, Key::right},
    {SDLK_UP, Key::up},
    {SDLK_DOWN, Key::down},
    {SDLK_HOME, Key::first},
    {SDLK_END, Key::last},
    {SDLK_TAB, Key::previous, "", shift},
    {SDLK_TAB, Key::next},
    {SDLK_RETURN, Key::enter, "Enter"},
    {SDLK_KP_ENTER, Key::enter},
    {SDLK_SPACE, Key::space},
    {SDLK_ESCAPE, Key::back, "Esc"},
    {SDLK_u, Key::undo, "U"},
    {SDLK_y, Key::redo, "Ctrl+Y", ctrl},
    {SDLK_z, Key::redo, "", ctrl | shift},
    {SDLK_z, Key::undo, "", ctrl},
    {SDLK_h, Key::hint, "H"},
    {SDLK_v, Key::outcomes, "V"},
    {SDLK_r, Key::retry, "R"},
    {SDLK_s, Key::show, "S"},
    {SDLK_s, Key::save, "Ctrl+S", ctrl},
    {SDLK_o, Key::open, "Ctrl+O", ctrl},
    {SDLK_n, Key::new_game, "N"},
    {SDLK_c, Key::copy, "Ctrl+C", ctrl},
    {SDLK_v, Key::paste, "Ctrl+V", ctrl},
    {SDLK_m, Key::mute, "M"},
    {SDLK_F11, Key::full_screen, "F11"},
    {SDLK_F1, Key::help, "F1"},
});

/// On a layout without Latin letters, a letter key counts as the one in its place on a US keyboard.
SDL_Keycode latin_code(const SDL_Keysym& key) {
  const bool letter_key = key.scancode >= SDL_SCANCODE_A && key.scancode <= SDL_SCANCODE_Z;
  const bool ascii = key.sym > 0 && key.sym < 128;
  return letter_key && !ascii ? SDLK_a + (key.scancode - SDL_SCANCODE_A) : key.sym;
}

bool repeats(Key key) {
  return (key >= Key::left && key <= Key::previous) || key == Key::undo || key == Key::redo;
}

bool holds(const SDL_KeyboardEvent& event, int modifiers) { return (event.keysym.mod & modifiers) != 0; }

}  // namespace

Key key_of(const SDL_KeyboardEvent& event) {
  if (holds(event, KMOD_LALT | KMOD_GUI)) return Key::none;  // those belong to the desktop
  const int held = (holds(event, KMOD_CTRL) ? ctrl : 0) | (holds(event, KMOD_SHIFT) ? shift : 0);
  for (const Binding& binding : bindings) {
    const bool modified = binding.modifiers == held || binding.modifiers == (held & ~shift);
    if (binding.code != latin_code(event.keysym) || !modified) continue;
    return event.repeat == 0 || repeats(binding.key) ? binding.key : Key::none;
  }
  return Key::none;
}

std::optional<Cell> cell_of(const SDL_KeyboardEvent& event) {
  if (event.repeat != 0 || holds(event, KMOD_CTRL | KMOD_LALT | KMOD_GUI)) return std::nullopt;
  const int top_row = event.keysym.scancode - SDL_SCANCODE_1;
  const int keypad = event.keysym.scancode - SDL_SCANCODE_KP_1;
  if (top_row >= 0 && top_row < 9) return Cell{top_row % 3, top_row / 3};
  if (keypad >= 0 && keypad < 9) return Cell{keypad % 3, 2 - keypad / 3};
  return std::nullopt;
}

const char* key_cap(Key key) {
  for (const Binding& binding : bindings) {
    if (binding.key == key) return binding.cap;
  }
  return "";
}

Cell step_of(Key key) {
  switch (key) {
    case Key::left: return {-1, 0};
    case Key::right: return {1, 0};
    case Key::up: return {0, -1};
    case Key::down: return {0, 1};
    default: return {};
  }
}

}  // namespace tictactoe
