#include "gui/control.hpp"

namespace tictactoe {

Control Control::button(const std::string& name, Key shortcut, const std::function<void()>& act) {
  return {name, {"button", name}, [act](int /*direction*/) { act(); }, Look::button, shortcut};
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

Control Control::as(Look other, Icon with) const {
  Control changed = *this;
  changed.look = other;
  changed.icon = with;
  if (other == Look::primary) changed.share = 1.25F;
  return changed;
}

Control Control::only_if(bool possible) const {
  Control changed = *this;
  changed.enabled = possible;
  return changed;
}

ChooserParts Control::parts() const {
  const bool narrow = box.width < 300;
  const float arrow = narrow ? 30 : 40;
  Box rest = box;
  rest.take_left(narrow ? 12 : 16);
  const Box label_box = rest.take_left(box.width * (narrow ? 0.29F : 0.26F));
  const Box back = rest.take_left(arrow);
  const Box forward = rest.take_right(arrow);
  return {label_box, back, rest, forward};
}

int Control::direction_at(Point point) const {
  return look == Look::chooser && parts().back.inset(-gap, 0).contains(point) ? -1 : 1;
}

void add_row(Controls& controls, Box box, Controls row) {
  float spare = box.width + gap;
  float shares = 0;
  for (const Control& control : row) {
    spare -= gap + (control.icon != Icon::none ? box.height : 0);
    shares += control.icon != Icon::none ? 0 : control.share;
  }
  for (Control& control : row) {
    control.box =
        box.take_left(control.icon != Icon::none ? box.height : spare * control.share / shares, gap);
    controls.push_back(std::move(control));
  }
}

}  // namespace tictactoe
