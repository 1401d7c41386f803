#pragma once

#include <span>

#include "gui/scenes/help_scene.hpp"

namespace tictactoe {

/// The whole windowed game but for the window: events and a time go in, and a frame comes out.
class Application {
 public:
  /// Throws InputError if the options name a record that cannot be opened.
  Application(Stage& stage, const Options& options, std::istream& input);

  /// One turn of the loop.
  void step(std::span<const SDL_Event> events, const Viewport& viewport, Time now);

  [[nodiscard]] const Canvas& canvas() const { return canvas_; }
  [[nodiscard]] bool minimised() const { return minimised_; }
  [[nodiscard]] bool finished() const { return stage_.screen == Screen::gone; }

 private:
  /// The scene is replaced when this changes: the screen, and which finished game it shows.
  using Place = std::pair<Screen, std::optional<int>>;

  Scene& front() { return stage_.help_open ? help_ : *scene_; }
  void follow_stage();
  void handle(const SDL_Event& event);
  void handle_window(const SDL_WindowEvent& event);
  void handle_key(const SDL_KeyboardEvent& event);
  void handle_press(const SDL_MouseButtonEvent& event);
  void handle_motion(const SDL_MouseMotionEvent& event);
  void open(const std::function<Position(const Rules&)>& read);
  void notify(const Phrase& notice);
  void draw();
  void log_layout();

  Stage& stage_;
  Canvas canvas_;
  HelpScene help_{stage_};
  std::unique_ptr<Scene> scene_;
  Place place_;
  bool minimised_ = false;
  bool clicked_here_ = false;  ///< The last click was in the scene that is now in front.
  std::vector<std::string> logged_layout_;
};

}  // namespace tictactoe
