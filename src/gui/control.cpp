#include "gui/control.hpp"

namespace tictactoe {

Control Control::button(const std::string& name, Icon icon, Key shortcut, const std::function<void()>& act) {
  return {name, {"button", name}, [act](int /*direction*/) { act(); }, Look::button, shortcut, icon};
}

Control Control::chooser(const std::string& name, Phrase value, std::function<void(int)> step) {
  Control chooser{name, {"chooser", name}, std::move(step), Look::chooser};
  chooser.value = std::move(value);
  return chooser;
}

Control Control::number(const std::string& name, int value, Range range,
                        const std::function<void(int)>& set) {
  Control number = chooser(name, Phrase::verbatim(std::to_string(value)), [=](int direction) {
    set(std::clamp(value + direction * range.step, range.least, range.most));
  });
  number.at_first = value == range.least;
  number.at_last = value == range.most;
  return number;
}

Control Control::as(Look other) const {
  Control changed = *this;
  changed.look = other;
  if (other == Look::primary) changed.share = 1.5F;
  return changed;
}

Control Control::only_if(bool possible) const {
  Control changed = *this;
  changed.enabled = possible;
  return changed;
}

void add_row(Controls& controls, Box box, Controls row, float space) {
  const float spare = box.width - space * static_cast<float>(std::ssize(row) - 1);
  float shares = 0;
  for (const Control& control : row) shares += control.share;
  for (Control& control : row) {
    control.box = box.take_left(spare * control.share / shares, space);
    controls.push_back(std::move(control));
  }
}

void add_grid(Controls& controls, Box box, Controls cells, int columns, float space) {
  const int rows = (static_cast<int>(cells.size()) + columns - 1) / columns;
  for (int index = 0; Control & control : cells) {
    control.box = box.row(index / columns, rows, space).column(index % columns, columns, space);
    controls.push_back(std::move(control));
    ++index;
  }
}

void add_tools(Controls& controls, Box box, Controls tools) {
  for (Control& tool : tools) tool.look = Look::tool;
  const int count = static_cast<int>(tools.size());
  const int fitting = static_cast<int>(box.width / finger);
  const int rows = (count + fitting - 1) / fitting;
  const int columns = (count + rows - 1) / rows;
  add_grid(controls, box.at_most(static_cast<float>(columns) * 60, static_cast<float>(rows) * finger),
           std::move(tools), columns, 0);
}

}  // namespace tictactoe
