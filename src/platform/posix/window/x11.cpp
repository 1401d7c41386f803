#include <algorithm>

#include <SDL.h>
#include <SDL_syswm.h>

#include "platform/desktop/window/desktop.hpp"

namespace tictactoe {
namespace {

std::optional<SDL_SysWMinfo> under_x11(SDL_Window* window) {
  SDL_SysWMinfo info{};
  SDL_VERSION(&info.version);
  const bool found = SDL_GetWindowWMInfo(window, &info) == SDL_TRUE && info.subsystem == SDL_SYSWM_X11;
  return found ? std::optional(info) : std::nullopt;
}

}  // namespace

// NOLINTBEGIN(cppcoreguidelines-pro-type-union-access): SDL's answer is a union.

/// Wayland scales the units themselves. Under X11, SDL tells the monitor's density and not the user's choice.
float desktop_scale(SDL_Window* window) {
  const auto found = under_x11(window);
  const char* dpi = found ? XGetDefault(found->info.x11.display, "Xft", "dpi") : nullptr;
  return dpi == nullptr ? 1 : std::clamp(static_cast<float>(SDL_atof(dpi)) / 96, 1.0F, 8.0F);
}

std::uintptr_t native_handle(SDL_Window* window) {
  const auto found = under_x11(window);
  return found ? found->info.x11.window : 0;
}

// NOLINTEND(cppcoreguidelines-pro-type-union-access)

}  // namespace tictactoe
