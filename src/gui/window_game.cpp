#include "tictactoe/gui/window_game.hpp"

#include "gui/application.hpp"
#include "gui/sdl/window.hpp"

namespace tictactoe {
namespace {

/// Keys that concern the window rather than the game.
void handle_window_keys(Window& window, const std::vector<SDL_Event>& events) {
  for (const SDL_Event& event : events) {
    if (event.type == SDL_KEYDOWN && key_of(event.key) == Key::full_screen) window.toggle_full_screen();
  }
}

void remember_size(Stage& stage, SDL_Point size) {
  stage.choose([size](Settings& settings) {
    settings.window_width = size.x;
    settings.window_height = size.y;
  });
}

bool is_resize(const SDL_Event& event) {
  return event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_RESIZED;
}

void run_loop(Stage& stage, Application& application) {
  Window window(stage.words().say("title"), {stage.settings().window_width, stage.settings().window_height});
  std::vector<SDL_Event> events;
  while (true) {
    handle_window_keys(window, events);
    if (std::ranges::any_of(events, is_resize) && window.floating())
      remember_size(stage, window.viewport().units());
    application.step(events, window.viewport(), Time::clock::now());
    if (application.finished()) return;
    window.set_title(stage.words().say("title"));
    if (!application.minimised()) window.show(application.canvas().frame());
    events = window.wait_for_events(stage.timeline.next_wake());
  }
}

}  // namespace

ExitStatus run_window_game(const std::vector<std::string>& arguments, std::istream& in, std::ostream& out,
                           std::ostream& errors) {
  const auto parsed = parse_options(Program::window, arguments, out, errors);
  if (const auto* status = std::get_if<ExitStatus>(&parsed)) return *status;
  const auto& options = std::get<Options>(parsed);

  const SdlLifetime sdl;
  Stage stage(options, data_folder(), errors, Window::wake);
  const auto fail = [&](const Phrase& cause) {
    if (const auto notice = stage.store.take_notice()) errors << stage.words().say(*notice) << '\n';
    errors << stage.words().say(Phrase("error").with("cause", cause)) << '\n';
    return exit_failed;
  };
  try {
    Application application(stage, options, in);
    run_loop(stage, application);
    return exit_done;
  } catch (const InputError& error) {
    return fail(error.cause());
  } catch (const NoDisplay&) {
    return fail("error.no_display");
  } catch (const SdlError& error) {
    return fail(Phrase("error.window").with("cause", Phrase::verbatim(error.what())));
  }
}

}  // namespace tictactoe
