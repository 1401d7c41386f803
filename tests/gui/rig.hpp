#pragma once

#include <sstream>

#include "gui/application.hpp"
#include "support/folder.hpp"

namespace tictactoe {

/// The windowed game with made-up events, a made-up clock and no window.
class Rig {
 public:
  /// It stores in `shared_folder` if there is one, and else in a folder of its own.
  explicit Rig(const std::string& arguments = "", const TemporaryFolder* shared_folder = nullptr);

  void send(const std::vector<SDL_Event>& events);
  void pass(Duration time);
  /// Lets the computer finish whatever it is doing, and all animations end.
  void settle();
  void resize(int width, int height, int density = 1);

  void key(SDL_Keycode code, int modifiers = 0) { send({key_event(code, modifiers)}); }
  /// On the button last logged under this name, so far across it.
  void click(const std::string& button, double across = 0.5);
  /// On each of some cells in turn, such as "b2 a1".
  void click_cells(const std::string& cells);
  void paste(const std::string& text);

  static SDL_Event key_event(SDL_Keycode code, int modifiers = 0);
  static SDL_Event click_event(SDL_Point at, int clicks = 1);
  static SDL_Event motion_event(SDL_Point at);
  static SDL_Event window_event(SDL_WindowEventID kind);

  /// What follows the last line of the log that starts this way.
  [[nodiscard]] std::string last(const std::string& start) const;
  [[nodiscard]] SDL_Rect box(const std::string& start) const;
  [[nodiscard]] SDL_Point centre_of(const std::string& name) const;
  [[nodiscard]] std::string scene() const { return last("scene: "); }
  [[nodiscard]] std::string moves() const;
  [[nodiscard]] std::string log() const { return log_.str(); }
  void clear_log() { log_.str(""); }

  Stage& stage() { return stage_; }
  [[nodiscard]] const Application& application() const { return application_; }
  [[nodiscard]] const Frame& frame() const { return application_.canvas().frame(); }

 private:
  Variable locale_{"LC_ALL", "C"};
  Variable video_{"SDL_VIDEODRIVER", "dummy"};
  Variable audio_{"SDL_AUDIODRIVER", "dummy"};
  TemporaryFolder own_folder_;
  std::stringstream log_;
  Options options_;
  Stage stage_;
  Application application_;
  Viewport viewport_{{960, 640}, {960, 640}};
  Time now_ = Time() + std::chrono::hours(1);
};

/// The frame's pixels, painted from nothing.
std::vector<std::uint32_t> pixels_of(const Frame& frame);
/// A surface over such pixels.
Surface surface_over(std::vector<std::uint32_t>& pixels, SDL_Point size);

}  // namespace tictactoe
