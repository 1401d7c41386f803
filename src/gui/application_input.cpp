#include <sstream>

#include "gui/application.hpp"
#include "tictactoe/app/play/lookback.hpp"
#include "tictactoe/core/notation.hpp"

namespace tictactoe {

void Application::handle(const SDL_Event& event) {
  switch (event.type) {
    case SDL_QUIT: navigation_.page = Page::gone; break;
    case SDL_WINDOWEVENT: handle_window(event.window); break;
    case SDL_KEYDOWN: handle_key(event.key); break;
    case SDL_MOUSEBUTTONDOWN: handle_press(event.button); break;
    case SDL_MOUSEMOTION: handle_motion(event.motion); break;
    case SDL_DROPFILE: {
      const Owned<char, SDL_free> path(event.drop.file);
      std::istringstream no_input;
      open_file(path.get(), no_input);
    }
  }
}

void Application::handle_window(const SDL_WindowEvent& event) {
  switch (event.event) {
    case SDL_WINDOWEVENT_LEAVE: input_.pointer.reset(); break;
    case SDL_WINDOWEVENT_FOCUS_GAINED: store_.refresh(); break;
    case SDL_WINDOWEVENT_MINIMIZED:
    case SDL_WINDOWEVENT_HIDDEN: minimised_ = true; break;
    case SDL_WINDOWEVENT_RESTORED:
    case SDL_WINDOWEVENT_MAXIMIZED:
    case SDL_WINDOWEVENT_SHOWN: minimised_ = false;
  }
}

void Application::handle_key(const SDL_KeyboardEvent& event) {
  const Key key = key_of(event);
  const auto cell = cell_of(event);
  if (key == Key::none && !cell) return;
  input_ = {Device::keyboard, {}};
  navigation_.notice.reset();
  if (cell) {
    if (context_.rules_in_view().size() == BoardSize{3, 3}) front().press_cell(*cell);
    return;
  }
  switch (key) {
    case Key::help: navigation_.help_open = !navigation_.help_open; break;
    case Key::mute: preferences_.toggle_mute(); break;
    case Key::full_screen: context_.host.toggle_full_screen(); break;
    case Key::open: context_.host.open_file(); break;
    case Key::paste:
      if (const auto text = context_.host.paste()) open(*text);
      break;
    default: front().press(key);
  }
}

/// A touch arrives here too, as SDL turns it into a click.
void Application::handle_press(const SDL_MouseButtonEvent& event) {
  // The rest of a double click must not fall on whatever its first click brought up.
  if (event.button != SDL_BUTTON_LEFT || (event.clicks > 1 && !clicked_here_)) return;
  input_.device = event.which == SDL_TOUCH_MOUSEID ? Device::finger : Device::mouse;
  navigation_.notice.reset();
  front().click(display_.viewport.in_points({event.x, event.y}));
  clicked_here_ = true;
}

void Application::handle_motion(const SDL_MouseMotionEvent& event) {
  const Point point = display_.viewport.in_points({event.x, event.y});
  input_ = event.which == SDL_TOUCH_MOUSEID ? Input{Device::finger, {}} : Input{Device::mouse, point};
  if ((event.state & SDL_BUTTON_LMASK) != 0 && clicked_here_) front().drag(point);
}

void Application::back() {
  follow();
  if (navigation_.help_open || navigation_.page != Page::menu) front().press(Key::back);
}

void Application::activate(std::string_view name, int direction) {
  follow();
  navigation_.notice.reset();
  const Controls controls = front().describe().controls;
  const auto control = std::ranges::find(controls, name, &Control::name);
  if (control != controls.end()) return front().activate(*control, direction);
  const auto cell = read_cell(name);
  if (cell && context_.rules_in_view().contains(*cell)) front().press_cell(*cell);
}

void Application::focus(std::string_view name) {
  input_ = {Device::keyboard, {}};
  follow();
  const auto cell = read_cell(name);
  cell&& context_.rules_in_view().contains(*cell) ? front().focus_cell(*cell)
                                                  : front().focus(std::string(name));
}

void Application::open(std::string_view text) {
  open_record([text](const RecordDefaults& defaults) { return read_record(text, defaults); });
}

std::optional<Phrase> Application::open_file(const std::string& path, std::istream& input) {
  return open_record([&](const RecordDefaults& defaults) { return load_record(path, input, defaults); });
}

std::optional<Phrase> Application::open_record(const std::function<Record(const RecordDefaults&)>& read) {
  try {
    const Record record = read({context_.rules_in_view(), variant_, true});
    const Seats seats =
        navigation_.page == Page::game ? controller_.session().seats() : context_.settings().seats;
    if (record.puzzle) {
      controller_.begin_puzzle(record.game.position());
    } else {
      controller_.change([&](Session& session) { session.open(record.game, seats); });
      controller_.command<Lookback>(&Lookback::seek, record.game.cursor());
    }
    if (record.note) notify(*record.note);
    return std::nullopt;
  } catch (const InputError& error) {
    feedback_.sound(Sound::refusal);
    notify(Phrase("notice.not_opened").with("cause", error.cause()));
    return error.cause();
  }
}

}  // namespace tictactoe
