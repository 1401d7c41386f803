#include "gui/scenes/scene.hpp"

#include "gui/widgets.hpp"

namespace tictactoe {

void Scene::press(Key key) {
  const Control current = focused();
  const Cell step = step_of(key);
  if (key == Key::enter || key == Key::space) return activate(current);
  if (step.column != 0 && current.look == Look::chooser) return activate(current, step.column);
  if (step != Cell{}) return move_focus(step.column + step.row);
  if (key == Key::next || key == Key::previous) return move_focus(key == Key::next ? 1 : -1);
  for (const Control& control : controls()) {
    if (control.shortcut == key) return activate(control);
  }
}

void Scene::click(Point point) {
  for (const Control& control : controls()) {
    if (control.box.contains(point)) return activate(control, control.direction_at(point));
  }
}

void Scene::draw(const Painter& painter) {
  draw_content(painter);
  const Controls all = controls();
  const Control current = focused();
  const Control* named = nullptr;
  for (const Control& control : all) {
    const bool hovered = stage_.pointer && control.box.contains(*stage_.pointer);
    const bool has_focus = control.name == current.name;
    draw_control(painter, control, hovered, has_focus && control.look == Look::primary);
    const bool ringed = has_focus && stage_.keyboard_used && control.look != Look::board;
    if (ringed) draw_focus_ring(painter, control.box);
    if (control.icon != Icon::none && (hovered || (ringed && named == nullptr))) named = &control;
  }
  if (named != nullptr) draw_tooltip(painter, *named, stage_.viewport.box());
}

Control Scene::focused() {
  const Controls all = controls();
  const auto found = std::ranges::find(all, focus_, &Control::name);
  return found == all.end() ? all.front() : *found;
}

void Scene::move_focus(int direction) {
  const std::string current = focused().name;
  std::vector<std::string> stops;
  for (const Control& control : controls()) {
    if (control.enabled || control.name == current) stops.push_back(control.name);
  }
  focus_ = stepped(stops, current, direction);
}

void Scene::activate(const Control& control, int direction) {
  if (!control.enabled || (direction < 0 ? control.at_first : control.at_last)) return;
  control.act(direction);
  if (control.look != Look::board) stage_.sound(Sound::tick);
}

Control Scene::link(const std::string& name, Screen screen, Key shortcut) {
  return Control::button(name, shortcut, [this, screen] { stage_.screen = screen; });
}

Control Scene::help_button() {
  return Control::button("help", Key::help, [this] { stage_.help_open = true; }).as(Look::button, Icon::help);
}

}  // namespace tictactoe
