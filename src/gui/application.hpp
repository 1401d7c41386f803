#pragma once

#include <span>

#include "gui/description.hpp"
#include "gui/scenes/scene.hpp"
#include "tictactoe/app/records.hpp"

namespace tictactoe {

/// The whole windowed game but for the window: events and a time go in, and a frame comes out.
class Application {
 public:
  /// It obeys all of the options but a record, which the platform knows how to fetch.
  Application(const Options& options, std::unique_ptr<Storage> storage, Thinker& thinker, Host& host,
              std::ostream& log);

  /// Does about half of the work of the first step, for a platform whose turns must be short.
  void rehearse(const Viewport& viewport, Time now);
  /// One turn of the loop.
  void step(std::span<const SDL_Event> events, const Viewport& viewport, Time now);

  // Each of these shows with the next step.
  void open(std::string_view text);
  /// Returns why not, if the file is refused.
  std::optional<Phrase> open_file(const std::string& path, std::istream& input);
  void notify(const Phrase& notice);
  /// One step towards the menu.
  void back();
  /// A control or a cell, by its name.
  void activate(std::string_view name, int direction = 1);
  void focus(std::string_view name);

  [[nodiscard]] const Canvas& canvas() const { return canvas_; }
  /// When the next step is due, if that does not wait for an event.
  [[nodiscard]] std::optional<Time> next_wake() const { return display_.timeline.next_wake(); }
  [[nodiscard]] bool minimised() const { return minimised_; }
  [[nodiscard]] bool finished() const { return navigation_.page == Page::gone; }
  /// There is nowhere to go back to.
  [[nodiscard]] bool at_menu() const { return navigation_.page == Page::menu && !help_; }
  [[nodiscard]] std::string title() const;
  [[nodiscard]] const Context& context() const { return context_; }

  [[nodiscard]] Description description();
  /// What the last step has to say: moves, results, the coach and notices.
  std::vector<std::string> take_announcements();

 private:
  /// The scene is replaced when this changes: the page, the activity, and whether a review is open.
  using Place = std::tuple<Page, int, bool>;

  Scene& front() { return help_ ? *help_ : *scene_; }
  void begin_step(const Viewport& viewport, Time now);
  Sheet describe();
  /// Reports what the controller did, and shows the scene that fits.
  void follow();
  void change_scene();
  void think();

  void handle(const SDL_Event& event);
  void handle_window(const SDL_WindowEvent& event);
  void handle_key(const SDL_KeyboardEvent& event);
  void handle_press(const SDL_MouseButtonEvent& event);
  void handle_motion(const SDL_MouseMotionEvent& event);
  std::optional<Phrase> open_record(const std::function<Record(const RecordDefaults&)>& read);

  /// Begins the frame.
  Painter draw_scenery(const Sheet& sheet);
  void draw_controls(const Painter& painter, const Sheet& sheet);
  void log_layout(const Sheet& sheet);

  Store store_;
  Preferences preferences_;
  Controller controller_;
  Feedback feedback_;
  Navigation navigation_;
  Input input_;
  Display display_;
  Context context_;
  std::optional<Variant> variant_;  ///< As the options gave it.

  Canvas canvas_;
  std::unique_ptr<Scene> scene_;
  std::unique_ptr<Scene> help_;  ///< The scene that it covers waits.
  Place place_;
  bool minimised_ = false;
  bool clicked_here_ = false;  ///< The last click was in the scene that is now in front.
  std::vector<std::string> logged_layout_;
  std::vector<Phrase> news_;
  std::string announced_card_;
};

}  // namespace tictactoe
