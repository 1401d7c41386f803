#pragma once

#include "gui/control.hpp"
#include "gui/stage.hpp"

namespace tictactoe {

/// What fills the window. A scene lists its controls, and this base makes them work by mouse and keyboard.
/// It leaves by changing the stage; the application then replaces it.
class Scene {
 public:
  explicit Scene(Stage& stage) : stage_(stage) {}
  Scene(const Scene&) = delete;
  Scene& operator=(const Scene&) = delete;
  virtual ~Scene() = default;

  /// In the order that the focus visits them. It starts on the first.
  [[nodiscard]] virtual Controls controls() = 0;
  /// Where the board is, if one is played on here.
  [[nodiscard]] virtual std::optional<Grid> grid() const { return std::nullopt; }

  virtual void press(Key key);
  virtual void press_number(Cell /*cell*/) {}
  virtual void click(Point point);
  virtual void drag(Point /*point*/) {}
  /// Called once a frame, before drawing.
  virtual void update() {}
  void draw(const Painter& painter);

 protected:
  /// Everything but the controls.
  virtual void draw_content(const Painter& painter) = 0;

  [[nodiscard]] Control focused();
  void focus(std::string name) { focus_ = std::move(name); }
  void activate(const Control& control, int direction = 1);
  /// A button that goes to another screen.
  Control link(const std::string& name, Screen screen, Key shortcut = Key::none);
  Control help_button();

  Stage& stage_;

 private:
  void move_focus(int direction);

  std::string focus_;
};

}  // namespace tictactoe
