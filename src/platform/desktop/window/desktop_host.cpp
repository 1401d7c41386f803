#include "platform/desktop/window/desktop_host.hpp"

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

}  // namespace

void DesktopHost::run(Application& application) {
  Preferences& preferences = application.context().preferences;
  Window window(application.title(), {preferences.settings().window_width, preferences.settings().window_height});
  window_ = &window;
  application_ = &application;

  std::vector<SDL_Event> events;
  while (true) {
    if (std::ranges::any_of(events, is_resize) && window.floating()) remember_size(preferences, window.viewport().units());
    application.step(events, window.viewport(), Time::clock::now());
    if (application.finished()) return;
    window.set_title(application.title());
    application.minimised() ? speaker_.rest() : window.show(application.canvas().frame());
    events = window.wait_for_events(application.next_wake());
  }
}

void DesktopHost::open_file() { application_->notify("notice.no_dialog"); }

void DesktopHost::save_file(const std::string& /*name*/, const std::string& /*text*/) {
  application_->notify("notice.no_dialog");
}

}  // namespace tictactoe
