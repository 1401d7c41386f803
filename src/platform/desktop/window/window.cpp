#include "platform/desktop/window/window.hpp"

namespace tictactoe {
namespace {

bool driver_is(std::string_view name) { return SDL_GetCurrentVideoDriver() == name; }

void start_video() {
  SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
  SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
  SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
  if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) throw NoDisplay();
  // With no display, SDL falls back on drivers that nobody can see.
  const char* asked_for = SDL_GetHint(SDL_HINT_VIDEODRIVER);
  const bool chosen = asked_for != nullptr && *asked_for != '\0';
  if (!chosen && (driver_is("offscreen") || driver_is("dummy"))) throw NoDisplay();
  // Loading OpenGL would triple the start-up time and the memory. Wayland cannot do without it.
  if (driver_is("x11")) SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
  SDL_EventState(SDL_DROPTEXT, SDL_IGNORE);  // it arrives a line at a time, and would have to be freed
  SDL_StopTextInput();                       // or an input method takes the letter keys
}

SDL_Point fit_for_screen(SDL_Point size) {
  SDL_Rect screen{0, 0, size.x, size.y};
  SDL_GetDisplayUsableBounds(0, &screen);
  constexpr int title_bar = 40;  // SDL knows its true height only once the window is shown
  return {std::max(std::min(size.x, screen.w), Viewport::smallest_side),
          std::max(size.y > screen.h ? screen.h - title_bar : size.y, Viewport::smallest_side)};
}

/// The window's pixels are lost or out of date.
bool spoils_picture(const SDL_Event& event) {
  if (event.type != SDL_WINDOWEVENT)
    return event.type == SDL_RENDER_DEVICE_RESET || event.type == SDL_RENDER_TARGETS_RESET;
  return event.window.event == SDL_WINDOWEVENT_EXPOSED || event.window.event == SDL_WINDOWEVENT_SIZE_CHANGED;
}

}  // namespace

Window::Window(const std::string& title, SDL_Point size) {
  start_video();
  size = fit_for_screen(size);
  window_.reset(required(
      SDL_CreateWindow(title.c_str(), SDL_WINDOWPOS_UNDEFINED, SDL_WINDOWPOS_UNDEFINED, size.x, size.y,
                       SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN)));
  SDL_SetWindowMinimumSize(window_.get(), Viewport::smallest_side, Viewport::smallest_side);
  SDL_SetWindowIcon(window_.get(), Surface(SDL_LoadBMP_RW(open_media("icon"), SDL_TRUE)).get());
  if (!driver_is("x11") || SDL_GetWindowPixelFormat(window_.get()) != SDL_PIXELFORMAT_RGB888) {
    renderer_.reset(required(SDL_CreateRenderer(window_.get(), -1, 0)));
  }
  SDL_ShowWindow(window_.get());
}

void Window::wake() {
  SDL_Event event{SDL_USEREVENT};
  SDL_PushEvent(&event);
}

std::vector<SDL_Event> Window::wait_for_events(std::optional<Time> until) {
  const int timeout =
      until ? static_cast<int>(
                  std::max(std::chrono::ceil<Duration>(*until - Time::clock::now()), Duration()).count())
            : -1;
  std::vector<SDL_Event> events;
  SDL_Event event{};
  for (int got = SDL_WaitEventTimeout(&event, timeout); got != 0; got = SDL_PollEvent(&event))
    events.push_back(event);
  if (std::ranges::any_of(events, spoils_picture)) shown_ = {};
  return events;
}

Viewport Window::viewport() const {
  SDL_Point units{};
  SDL_GetWindowSize(window_.get(), &units.x, &units.y);
  SDL_Point pixels = units;
  if (renderer_) SDL_GetRendererOutputSize(renderer_.get(), &pixels.x, &pixels.y);
  return {units, pixels};
}

bool Window::floating() const {
  return (SDL_GetWindowFlags(window_.get()) & (SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MAXIMIZED)) == 0;
}

void Window::set_title(const std::string& title) {
  if (title != SDL_GetWindowTitle(window_.get())) SDL_SetWindowTitle(window_.get(), title.c_str());
}

void Window::toggle_full_screen() {
  const bool full = (SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_FULLSCREEN) != 0;
  SDL_SetWindowFullscreen(window_.get(), full ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
}

void Window::show(const Frame& frame) {
  renderer_ ? show_through_texture(frame) : show_directly(frame);
  shown_ = frame;
}

void Window::show_directly(const Frame& frame) {
  const std::vector<SDL_Rect> areas = repaint(*required(SDL_GetWindowSurface(window_.get())), shown_, frame);
  if (!areas.empty())
    SDL_UpdateWindowSurfaceRects(window_.get(), areas.data(), static_cast<int>(areas.size()));
}

void Window::show_through_texture(const Frame& frame) {
  const auto [width, height] = frame.size;
  if (shown_.size.x != width || shown_.size.y != height) {
    constexpr auto format = SDL_PIXELFORMAT_ARGB8888;
    buffer_.reset(required(SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, format)));
    texture_.reset(
        required(SDL_CreateTexture(renderer_.get(), format, SDL_TEXTUREACCESS_STREAMING, width, height)));
  }
  const std::vector<SDL_Rect> areas = repaint(*buffer_, shown_, frame);
  if (areas.empty()) return;
  for (const SDL_Rect& area : areas) {
    const std::ptrdiff_t offset = area.y * buffer_->pitch + area.x * buffer_->format->BytesPerPixel;
    SDL_UpdateTexture(texture_.get(), &area, static_cast<const char*>(buffer_->pixels) + offset,
                      buffer_->pitch);
  }
  SDL_RenderCopy(renderer_.get(), texture_.get(), nullptr, nullptr);
  SDL_RenderPresent(renderer_.get());
}

}  // namespace tictactoe
