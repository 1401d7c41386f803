#pragma once

#include <sstream>

#include "gui/application.hpp"
#include "support/folder.hpp"
#include "support/memory_storage.hpp"

namespace tictactoe {

/// Answers only when it is allowed to, and within a number of nodes, so that no test depends on the clock.
class PatientThinker final : public BlockingThinker {
 public:
  void ask(Question question) override {
    question.time = std::chrono::hours(1);
    question.nodes = nodes;
    BlockingThinker::ask(std::move(question));
    busy = true;
  }

  void cancel() override {
    BlockingThinker::cancel();
    busy = false;
  }

  std::optional<Answer> take() override {
    if (!allowed) return std::nullopt;
    busy = false;
    return BlockingThinker::take();
  }

  std::uint64_t nodes = 30'000;
  bool allowed = true;
  bool busy = false;
};

/// Notes what it is asked to do.
struct NotingHost final : Host {
  [[nodiscard]] Traits traits() const override { return own; }
  void play(Sound /*sound*/, float /*volume*/) override {}
  void toggle_full_screen() override { full_screen = !full_screen; }
  bool copy(const std::string& text) override { return !(clipboard = text).empty(); }
  std::optional<std::string> paste() override { return clipboard; }
  void share(const std::string& record) override { shared = record; }
  void open_file() override { ++dialogs; }
  void save_file(const std::string& name, const std::string& text) override { saved = {name, text}; }

  Traits own;
  bool full_screen = false;
  int dialogs = 0;
  std::string clipboard;
  std::string shared;
  std::pair<std::string, std::string> saved;
};

/// The windowed game with made-up events, a made-up clock and no window.
class Rig {
 public:
  /// It stores in `shared` if there is one, and else in a memory of its own.
  explicit Rig(const std::string& arguments = "", Memory* shared = nullptr);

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
  /// With a finger.
  void tap(const std::string& cell);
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

  /// All the words on screen.
  std::string text();
  /// Whether a button is on screen.
  bool offers(const std::string& button);

  [[nodiscard]] const Context& context() const { return application_.context(); }
  [[nodiscard]] const Session& session() const { return context().controller.session(); }
  Application& application() { return application_; }
  PatientThinker& thinker() { return thinker_; }
  NotingHost& host() { return host_; }
  [[nodiscard]] const Frame& frame() const { return application_.canvas().frame(); }

 private:
  Variable locale_{"LC_ALL", "C"};
  Variable video_{"SDL_VIDEODRIVER", "dummy"};
  Memory own_memory_;
  std::stringstream log_;
  PatientThinker thinker_;
  NotingHost host_;
  Application application_;
  Viewport viewport_{{960, 640}, {960, 640}};
  Time now_ = Time() + std::chrono::hours(1);
};

/// The frame's pixels, painted from nothing.
std::vector<std::uint32_t> pixels_of(const Frame& frame);
/// A surface over such pixels.
Surface surface_over(std::vector<std::uint32_t>& pixels, SDL_Point size);

}  // namespace tictactoe
