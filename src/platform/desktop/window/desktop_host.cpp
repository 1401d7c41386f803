#include "platform/desktop/window/desktop_host.hpp"

#include <sstream>

namespace tictactoe {
namespace {

void remember_size(Preferences& preferences, SDL_Point size) {
  preferences.choose([size](Settings& settings) {
    settings.window_width = size.x;
    settings.window_height = size.y;
  });
}

bool is_resize(const SDL_Event& event) {
  return event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_RESIZED;
}

/// Nothing until the player has chosen one.
std::optional<SDL_Point> remembered_size(const Settings& settings) {
  const Settings fresh;
  if (settings.window_width == fresh.window_width && settings.window_height == fresh.window_height)
    return std::nullopt;
  return SDL_Point{settings.window_width, settings.window_height};
}

FileDialogs::Listener listener_for(Application& application) {
  const auto open = [&application](const std::string& path) {
    std::istringstream no_input;
    application.open_file(path, no_input);
  };
  return {Window::wake, open, [&application](const Phrase& notice) { application.notify(notice); }};
}

}  // namespace

void DesktopHost::run(Application& application) {
  Preferences& preferences = application.context().preferences;
  FileDialogs dialogs(
      listener_for(application));  // It outlives the window, which a closing dialog could wait on.
  Window window(application.title(), remembered_size(preferences.settings()));
  window_ = &window;
  dialogs_ = &dialogs;
  preferences_ = &preferences;

  std::vector<SDL_Event> events;
  while (true) {
    if (std::ranges::any_of(events, is_resize) && window.floating())
      remember_size(preferences, window.viewport().units());
    dialogs.deliver();
    application.step(events, window.viewport(), Time::clock::now());
    if (application.finished()) return;
    window.set_title(application.title());
    application.minimised() ? speaker_.rest() : window.show(application.canvas().frame());
    speaker_.tend(!application.next_wake());
    events = window.wait_for_events(application.next_wake());
  }
}

void DesktopHost::open_file() { dialogs_->open({window_->handle(), preferences_->words().say("keys.open")}); }

void DesktopHost::save_file(const std::string& name, const std::string& text) {
  dialogs_->save({window_->handle(), preferences_->words().say("keys.save"), name}, text);
}

}  // namespace tictactoe
