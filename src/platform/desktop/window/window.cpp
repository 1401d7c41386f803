#include "platform/desktop/window/window.hpp"

#include "platform/desktop/window/desktop.hpp"
#include "tictactoe/app/settings.hpp"

namespace tictactoe {
namespace {

bool driver_is(std::string_view name) { return SDL_GetCurrentVideoDriver() == name; }

bool paints_without_renderer() { return driver_is("x11") || driver_is("windows"); }

/// The desktop finds the icon by this name, which is that of the desktop file.
void name_application() {
  constexpr const char* id = "game.tictactoe.Tictactoe";
  SDL_setenv("SDL_VIDEO_X11_WMCLASS", id, SDL_FALSE);
  SDL_setenv("SDL_VIDEO_WAYLAND_WMCLASS", id, SDL_FALSE);
  SDL_SetHint("SDL_APP_ID", id);  // for sdl2-compat
}

void start_video() {
  name_application();
  // sdl2-compat would count the window in pixels, and overwrites a plain hint.
  SDL_SetHintWithPriority("SDL_VIDEO_WAYLAND_SCALE_TO_DISPLAY", "0", SDL_HINT_OVERRIDE);
  SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
  SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
  SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
  if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) throw NoDisplay();
  // With no display, SDL falls back on drivers that nobody can see.
  const char* asked_for = SDL_GetHint(SDL_HINT_VIDEODRIVER);
  const bool chosen = asked_for != nullptr && *asked_for != '\0';
  if (!chosen && (driver_is("offscreen") || driver_is("dummy"))) throw NoDisplay();
  // Loading OpenGL would triple the start-up time and the memory. Wayland cannot do without it.
  if (paints_without_renderer()) SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
  SDL_EventState(SDL_DROPTEXT, SDL_IGNORE);  // it arrives a line at a time, and would have to be freed
  SDL_StopTextInput();                       // or an input method takes the letter keys
}

SDL_Point scaled(SDL_Point size, float scale) {
  const auto times = [scale](int length) { return static_cast<int>(static_cast<float>(length) * scale); };
  return {times(size.x), times(size.y)};
}

SDL_Point fit_for_screen(SDL_Point size, float scale) {
  SDL_Rect screen{0, 0, size.x, size.y};
  SDL_GetDisplayUsableBounds(0, &screen);
  const int title_bar = scaled({0, 40}, scale).y;  // SDL knows its true height only once the window is shown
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

Window::Window(const std::string& title, std::optional<SDL_Point> size) {
  start_video();
  const SDL_Point usual{Settings().window_width, Settings().window_height};
  const SDL_Point first = fit_for_screen(size.value_or(usual), 1);
  window_.reset(required(
      SDL_CreateWindow(title.c_str(), SDL_WINDOWPOS_UNDEFINED, SDL_WINDOWPOS_UNDEFINED, first.x, first.y,
                       SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN)));
  const float scale = desktop_scale(window_.get());
  if (scale > 1) {
    const SDL_Point larger = fit_for_screen(size.value_or(scaled(usual, scale)), scale);
    SDL_SetWindowSize(window_.get(), larger.x, larger.y);
    SDL_SetWindowPosition(window_.get(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED);
  }
  const SDL_Point least =
      fit_for_screen(scaled({Viewport::smallest_side, Viewport::smallest_side}, scale), scale);
  SDL_SetWindowMinimumSize(window_.get(), least.x, least.y);
  SDL_SetWindowIcon(window_.get(), Surface(SDL_LoadBMP_RW(open_media("icon"), SDL_TRUE)).get());
  if (!paints_without_renderer() || SDL_GetWindowPixelFormat(window_.get()) != SDL_PIXELFORMAT_RGB888) {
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

std::uintptr_t Window::handle() const { return native_handle(window_.get()); }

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
