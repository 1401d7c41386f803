#pragma once

#include <string>
#include <vector>

#include "gui/paint/frame.hpp"
#include "gui/sdl/sdl.hpp"
#include "gui/timeline.hpp"
#include "gui/viewport.hpp"

namespace tictactoe {

struct NoDisplay : std::exception {};

/// The window on the desktop, and its events.
class Window {
 public:
  /// With no size, it has the usual one at the desktop's scale. Throws NoDisplay or SdlError.
  Window(const std::string& title, std::optional<SDL_Point> size);

  /// Ends a wait_for_events(); any thread may call it.
  static void wake();
  /// Sleeps until there are events, or until the time if one is given.
  std::vector<SDL_Event> wait_for_events(std::optional<Time> until);

  [[nodiscard]] Viewport viewport() const;
  /// It has the size that the player gave it, rather than the screen's.
  [[nodiscard]] bool floating() const;
  /// For a dialog to stay in front of.
  [[nodiscard]] std::uintptr_t handle() const;
  void set_title(const std::string& title);
  void toggle_full_screen();
  void show(const Frame& frame);

 private:
  void show_directly(const Frame& frame);
  void show_through_texture(const Frame& frame);

  Owned<SDL_Window, SDL_DestroyWindow> window_;
  Frame shown_;
  // Only where the window has no pixels of its own to paint on:
  Owned<SDL_Renderer, SDL_DestroyRenderer> renderer_;
  Owned<SDL_Texture, SDL_DestroyTexture> texture_;
  Surface buffer_;
};

}  // namespace tictactoe
