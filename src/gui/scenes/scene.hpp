#pragma once

#include "gui/context.hpp"
#include "gui/sheet.hpp"

namespace tictactoe {

/// What fills the window. A scene describes itself, and this base makes its controls work by mouse and
/// keyboard. It leaves by changing the page or commanding the controller; the application then replaces it.
class Scene {
 public:
  explicit Scene(const Context& context) : context_(context) {}
  Scene(const Scene&) = delete;
  Scene& operator=(const Scene&) = delete;
  virtual ~Scene() = default;

  /// As the log has it.
  [[nodiscard]] virtual const char* name() const { return "menu"; }
  [[nodiscard]] virtual Sheet describe() = 0;

  virtual void press(Key key);
  /// A cell, by a number key or a screen reader.
  virtual void press_cell(Cell /*cell*/) {}
  virtual void focus_cell(Cell /*cell*/) {}
  virtual void click(Point point);
  virtual void drag(Point /*point*/) {}
  /// Called once a frame, before drawing.
  virtual void update() {}

  [[nodiscard]] const Control& focused(const Controls& controls) const;
  [[nodiscard]] bool focus_was_moved() const { return !focus_.empty(); }
  void focus(std::string name) { focus_ = std::move(name); }
  void activate(const Control& control, int direction = 1);

 protected:
  [[nodiscard]] Control focused() { return focused(describe().controls); }
  /// A button that goes to another page.
  [[nodiscard]] Control link(const std::string& name, Icon icon, Page page, Key shortcut = Key::none) const;
  [[nodiscard]] Control help_button() const;

  const Context& context_;

 private:
  void move_focus(const Controls& controls, int direction);
  void step_in_group(const Controls& controls, int direction);

  std::string focus_;
};

}  // namespace tictactoe
