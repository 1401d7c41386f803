#include "gui/scenes/scene.hpp"

namespace tictactoe {

void Scene::press(Key key) {
  const Controls controls = describe().controls;
  const Control& current = focused(controls);
  const Cell step = step_of(key);
  if (key == Key::enter || key == Key::space) return activate(current);
  if (step.column != 0 && current.look == Look::chooser) return activate(current, step.column);
  if (step.column != 0 && !current.group.empty()) return step_in_group(controls, step.column);
  if (step != Cell{}) return move_focus(controls, step.column + step.row);
  if (key == Key::next || key == Key::previous) return move_focus(controls, key == Key::next ? 1 : -1);
  const auto bound = std::ranges::find(controls, key, &Control::shortcut);
  if (bound != controls.end()) activate(*bound);
}

void Scene::click(Point point) {
  for (const Control& control : describe().controls) {
    if (control.box.contains(point)) return activate(control, control.direction_at(point));
  }
}

const Control& Scene::focused(const Controls& controls) const {
  const auto found = std::ranges::find(controls, focus_, &Control::name);
  return found == controls.end() ? controls.front() : *found;
}

void Scene::move_focus(const Controls& controls, int direction) {
  const Control& current = focused(controls);
  const auto is_stop = [&](const Control& control) {
    if (&control == &current || control.group.empty()) return &control == &current || control.enabled;
    const auto chosen = [&](const Control& other) { return other.group == control.group && other.on; };
    return control.enabled && control.group != current.group &&
           (control.on || std::ranges::none_of(controls, chosen));
  };
  std::vector<std::string> stops;
  for (const Control& control : controls) {
    if (is_stop(control)) stops.push_back(control.name);
  }
  focus_ = stepped(stops, current.name, direction);
}

void Scene::step_in_group(const Controls& controls, int direction) {
  const Control& current = focused(controls);
  std::vector<const Control*> group;
  for (const Control& control : controls) {
    if (control.group == current.group) group.push_back(&control);
  }
  const Control& next = *stepped(group, &current, direction);
  focus_ = next.name;
  activate(next, 0);
}

void Scene::activate(const Control& control, int direction) {
  if (!control.enabled || (direction < 0 ? control.at_first : control.at_last)) return;
  control.act(direction);
  if (control.look != Look::board) context_.feedback.sound(Sound::tick);
}

Control Scene::link(const std::string& name, Icon icon, Page page, Key shortcut) const {
  return Control::button(name, icon, shortcut, [this, page] { context_.navigation.page = page; });
}

Control Scene::help_button() const {
  return Control::button("help", Icon::help, Key::help, [this] { context_.navigation.help_open = true; });
}

}  // namespace tictactoe
