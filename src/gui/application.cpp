#include "gui/application.hpp"

#include <sstream>
#include <utility>

#include <fmt/format.h>

#include "gui/scenes/menu_scene.hpp"
#include "gui/scenes/play_scene.hpp"
#include "gui/scenes/result_scene.hpp"
#include "gui/scenes/settings_scene.hpp"
#include "gui/scenes/statistics_scene.hpp"
#include "tictactoe/app/record_file.hpp"
#include "tictactoe/core/notation.hpp"

namespace tictactoe {
namespace {

std::unique_ptr<Scene> make_scene(Stage& stage) {
  if (stage.shows_result()) return std::make_unique<ResultScene>(stage);
  switch (stage.screen) {
    case Screen::statistics: return std::make_unique<StatisticsScene>(stage);
    case Screen::settings: return std::make_unique<SettingsScene>(stage);
    case Screen::game: return std::make_unique<PlayScene>(stage);
    default: return std::make_unique<MenuScene>(stage);
  }
}

const char* scene_name(const Stage& stage) {
  if (stage.shows_result()) return "result";
  return stage.screen == Screen::game ? "play" : "menu";
}

}  // namespace

Application::Application(Stage& stage, const Options& options, std::istream& input) : stage_(stage) {
  const Settings& settings = stage.settings();
  if (options.record) {
    stage.open(load_record(*options.record, input, settings.rules));
  } else if (options.play) {
    stage.start(settings.rules, settings.seats);
  }
}

void Application::step(std::span<const SDL_Event> events, const Viewport& viewport, Time now) {
  stage_.viewport = viewport;
  stage_.timeline.begin(now, stage_.settings().reduced_motion);
  follow_stage();
  for (const SDL_Event& event : events) {
    if (finished()) return;
    handle(event);
    follow_stage();
  }
  if (minimised_ || finished()) return;
  if (const auto notice = stage_.store.take_notice()) notify(*notice);
  // A move by the computer may end the game, or make it the computer's turn again.
  for (int seen = -1; std::exchange(seen, stage_.revision()) != stage_.revision(); follow_stage())
    front().update();
  draw();
  log_layout();
}

void Application::follow_stage() {
  const Place place{stage_.screen, stage_.shows_result() ? std::optional(stage_.revision()) : std::nullopt};
  if (finished() || (scene_ && place == place_)) return;
  place_ = place;
  stage_.thinker.cancel();
  scene_ = make_scene(stage_);
  clicked_here_ = false;
  stage_.log("scene", scene_name(stage_));
  logged_layout_.clear();
}

void Application::handle(const SDL_Event& event) {
  switch (event.type) {
    case SDL_QUIT: stage_.screen = Screen::gone; break;
    case SDL_WINDOWEVENT: handle_window(event.window); break;
    case SDL_KEYDOWN: handle_key(event.key); break;
    case SDL_MOUSEBUTTONDOWN: handle_press(event.button); break;
    case SDL_MOUSEMOTION: handle_motion(event.motion); break;
    case SDL_DROPFILE: {
      const Owned<char, SDL_free> path(event.drop.file);
      std::istringstream no_input;
      open([&](const Rules& rules) { return load_record(path.get(), no_input, rules); });
    }
  }
}

void Application::handle_window(const SDL_WindowEvent& event) {
  switch (event.event) {
    case SDL_WINDOWEVENT_LEAVE: stage_.pointer.reset(); break;
    case SDL_WINDOWEVENT_MINIMIZED:
    case SDL_WINDOWEVENT_HIDDEN:
      minimised_ = true;
      stage_.speaker.rest();
      break;
    case SDL_WINDOWEVENT_RESTORED:
    case SDL_WINDOWEVENT_MAXIMIZED:
    case SDL_WINDOWEVENT_SHOWN: minimised_ = false;
  }
}

void Application::handle_key(const SDL_KeyboardEvent& event) {
  const Key key = key_of(event);
  const auto cell = cell_of(event);
  if (key == Key::none && !cell) return;
  stage_.keyboard_used = true;
  stage_.pointer.reset();
  stage_.notice.reset();
  if (cell) return front().press_number(*cell);
  switch (key) {
    case Key::help: stage_.help_open = !stage_.help_open; break;
    case Key::mute: stage_.toggle_mute(); break;
    case Key::paste:
      open([](const Rules& rules) {
        return read_record(Owned<char, SDL_free>(SDL_GetClipboardText()).get(), rules);
      });
      break;
    default: front().press(key);
  }
}

/// A touch arrives here too, as SDL turns it into a click.
void Application::handle_press(const SDL_MouseButtonEvent& event) {
  // The rest of a double click must not fall on whatever its first click brought up.
  if (event.button != SDL_BUTTON_LEFT || (event.clicks > 1 && !clicked_here_)) return;
  stage_.notice.reset();
  const bool help_was_open = stage_.help_open;
  front().click(stage_.viewport.in_points({event.x, event.y}));
  clicked_here_ = stage_.help_open == help_was_open;
}

void Application::handle_motion(const SDL_MouseMotionEvent& event) {
  const Point point = stage_.viewport.in_points({event.x, event.y});
  stage_.pointer = event.which == SDL_TOUCH_MOUSEID ? std::nullopt : std::optional(point);
  if ((event.state & SDL_BUTTON_LMASK) != 0 && clicked_here_) front().drag(point);
}

void Application::open(const std::function<Position(const Rules&)>& read) {
  try {
    stage_.open(read(stage_.rules_in_view()));
  } catch (const InputError& error) {
    stage_.sound(Sound::refusal);
    notify(Phrase("notice.not_opened").with("cause", error.cause()));
  }
}

void Application::notify(const Phrase& notice) {
  stage_.notice = notice;
  stage_.log("notice", stage_.words().say(notice));
}

void Application::draw() {
  const Theme& theme = theme_named(stage_.settings().theme);
  canvas_.begin(stage_.viewport.pixels(), stage_.viewport.scale(), theme.background);
  front().draw({canvas_, theme, stage_.words(), stage_.timeline});
}

void Application::log_layout() {
  const auto place_of = [this](Box box) {
    const SDL_Rect units = stage_.viewport.in_units(box);
    return fmt::format("{} {} {} {}", units.x, units.y, units.w, units.h);
  };
  const auto grid = front().grid();
  std::vector<std::string> layout{grid ? place_of(grid->box()) : ""};
  for (const Control& control : front().controls()) {
    if (control.look != Look::board) layout.push_back(control.name + " " + place_of(control.box));
  }
  if (layout == logged_layout_) return;
  if (grid) stage_.log("board", layout.front());
  for (const std::string& button : std::span(layout).subspan(1)) stage_.log("button", button);
  logged_layout_ = std::move(layout);
}

}  // namespace tictactoe
