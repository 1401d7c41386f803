#include "gui/rig.hpp"

#include "support/positions.hpp"
#include "support/text.hpp"
#include "tictactoe/gui/window_syntax.hpp"

namespace tictactoe {
namespace {

Options options_from(const std::string& arguments) {
  std::ostringstream ignored;
  return std::get<Options>(
      parse_options(window_syntax(), split("--verbose --seed 1 " + arguments, ' '), ignored, ignored));
}

}  // namespace

Rig::Rig(const std::string& arguments, Memory* shared)
    : application_(options_from(arguments),
                   std::make_unique<MemoryStorage>(shared != nullptr ? *shared : own_memory_), thinker_,
                   host_, log_) {
  if (SDL_WasInit(SDL_INIT_VIDEO) == 0) SDL_InitSubSystem(SDL_INIT_VIDEO);  // for the keys' names
  send({});
}

void Rig::send(const std::vector<SDL_Event>& events) { application_.step(events, viewport_, now_); }

void Rig::pass(Duration time) {
  now_ += time;
  send({});
}

void Rig::settle() {
  thinker_.allowed = true;
  for (int quiet = 0; quiet < 3; quiet = thinker_.busy || application_.next_wake() ? 0 : quiet + 1)
    pass(Duration(1000));
}

void Rig::resize(int width, int height, int density) {
  viewport_ = {{width, height}, {width * density, height * density}};
  send({});
}

void Rig::click(const std::string& button, double across) {
  const SDL_Rect area = box("button: " + button + " ");
  send({click_event({area.x + static_cast<int>(area.w * across), area.y + area.h / 2})});
}

void Rig::click_cells(const std::string& cells) {
  for (const std::string& each : split(cells, ' ')) send({click_event(centre_of(each))});
}

void Rig::tap(const std::string& cell) {
  SDL_Event event = click_event(centre_of(cell));
  event.button.which = SDL_TOUCH_MOUSEID;
  send({SDL_Event{SDL_FINGERDOWN}, event, SDL_Event{SDL_FINGERUP}});
}

std::string Rig::text() {
  std::string all;
  for (const std::string& each : application_.description().texts) all += each + '\n';
  return all;
}

bool Rig::offers(const std::string& button) {
  const auto buttons = application_.description().buttons;
  return std::ranges::any_of(buttons, [&](const auto& each) { return each.name == button && each.enabled; });
}

void Rig::paste(const std::string& text) {
  host_.clipboard = text;
  key(SDLK_v, KMOD_LCTRL);
}

SDL_Event Rig::key_event(SDL_Keycode code, int modifiers) {
  SDL_Event event{SDL_KEYDOWN};
  event.key.keysym = {SDL_GetScancodeFromKey(code), code, static_cast<Uint16>(modifiers), 0};
  event.key.repeat = 0;
  return event;
}

SDL_Event Rig::click_event(SDL_Point at, int clicks) {
  SDL_Event event{};
  event.button = {SDL_MOUSEBUTTONDOWN,        0, 0,    0,   SDL_BUTTON_LEFT, SDL_PRESSED,
                  static_cast<Uint8>(clicks), 0, at.x, at.y};
  return event;
}

SDL_Event Rig::motion_event(SDL_Point at) {
  SDL_Event event{};
  event.motion = {SDL_MOUSEMOTION, 0, 0, 0, 0, at.x, at.y, 0, 0};
  return event;
}

SDL_Event Rig::window_event(SDL_WindowEventID kind) {
  SDL_Event event{SDL_WINDOWEVENT};
  event.window.event = kind;
  return event;
}

std::string Rig::last(const std::string& start) const {
  std::string found;
  for (const std::string& line : split(log(), '\n')) {
    if (line.starts_with(start)) found = line.substr(start.size());
  }
  return found;
}

SDL_Rect Rig::box(const std::string& start) const {
  SDL_Rect area{};
  if (!(std::istringstream(last(start)) >> area.x >> area.y >> area.w >> area.h))
    throw std::out_of_range("not logged: " + start);
  return area;
}

SDL_Point Rig::centre_of(const std::string& name) const {
  const SDL_Rect board = box("board: ");
  const Rules& rules = context().rules_in_view();
  const int row = context().preferences.stones(rules) ? rules.rows() - 1 - cell(name).row : cell(name).row;
  return {board.x + board.w * (2 * cell(name).column + 1) / (2 * rules.columns()),
          board.y + board.h * (2 * row + 1) / (2 * rules.rows())};
}

std::string Rig::moves() const { return write_moves(context().controller.position().moves()); }

std::vector<std::uint32_t> pixels_of(const Frame& frame) {
  std::vector<std::uint32_t> pixels(static_cast<std::size_t>(frame.size.x) * frame.size.y);
  repaint(*surface_over(pixels, frame.size), {}, frame);
  return pixels;
}

Surface surface_over(std::vector<std::uint32_t>& pixels, SDL_Point size) {
  return Surface(SDL_CreateRGBSurfaceWithFormatFrom(pixels.data(), size.x, size.y, 32, size.x * 4,
                                                    SDL_PIXELFORMAT_RGB888));
}

}  // namespace tictactoe
