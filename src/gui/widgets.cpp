#include "gui/widgets.hpp"

namespace tictactoe {
namespace {

constexpr float icon_size = 22;

/// The label in the middle; or on the left with its key on the right, where there is room for both.
void draw_label(const Painter& painter, const Control& control, const char* cap, Colour colour,
                Colour quiet) {
  Canvas& canvas = painter.canvas;
  const float size = control.look == Look::primary && control.box.width > 150 ? 17 : 15;
  const std::string label = painter.words.say(control.label);
  Box inner = control.box.inset(6, 0).at_most(control.box.width, control.value ? 36 : 30);
  if (control.value) painter.write(*control.value, inner.take_bottom(15).inset(10, 0), {12}, quiet);
  const Box padded = inner.inset(control.box.width > 150 ? 10 : 6, 0);
  const float needed = canvas.set(label, inner, {size, true}).width + canvas.set(cap, inner, {12}).width + 6;
  if (*cap == '\0' || needed > padded.width)
    return canvas.write(label, inner, {size, true, Align::centre}, colour);
  canvas.write(label, padded, {size, true}, colour);
  canvas.write(cap, padded, {12, false, Align::right}, quiet);
}

void draw_chooser(const Painter& painter, const Control& chooser, Colour colour) {
  const Theme& theme = painter.theme;
  const ChooserParts parts = chooser.parts();
  const auto arrow = [&](Icon icon, Box box, bool blocked) {
    painter.canvas.ink(icon_drawing(icon, icon_size), box.centre(),
                       theme.quiet.faded(blocked || !chooser.enabled ? 0.3F : 1));
  };
  painter.write(chooser.label, parts.label.inset(0, 4), {14}, theme.quiet);
  arrow(Icon::previous, parts.back, chooser.at_first);
  painter.write(chooser.value.value(), parts.value.at_most(parts.value.width, 28), {15, true, Align::centre},
                colour);
  arrow(Icon::next, parts.forward, chooser.at_last);
}

}  // namespace

void draw_panel(const Painter& painter, Box box) {
  painter.canvas.fill(box, corner_radius, painter.theme.card);
  painter.canvas.outline(box, corner_radius, 1, painter.theme.edge);
}

void draw_control(const Painter& painter, const Control& control, bool hovered, bool has_enter) {
  if (control.look == Look::board) return;
  const Theme& theme = painter.theme;
  const bool primary = control.look == Look::primary;
  const Colour colour = (primary ? theme.background : theme.ink).faded(control.enabled ? 1 : 0.4F);
  if (primary) painter.canvas.fill(control.box, corner_radius, theme.ink);
  if (!primary && control.look != Look::tool) draw_panel(painter, control.box);
  if (control.on) {
    painter.canvas.fill(control.box, corner_radius, theme.highlight);
    painter.canvas.outline(control.box, corner_radius, 1, theme.accent);
  }
  if (hovered && control.enabled)
    painter.canvas.fill(control.box, corner_radius, colour.faded(primary ? 0.14F : 0.06F));

  if (control.look == Look::chooser) return draw_chooser(painter, control, colour);
  if (control.icon != Icon::none) {
    return painter.canvas.ink(icon_drawing(control.icon, icon_size), control.box.centre(), colour);
  }
  const Colour quiet = primary || !control.enabled ? colour : theme.quiet;
  draw_label(painter, control, key_cap(has_enter ? Key::enter : control.shortcut), colour, quiet);
}

void draw_focus_ring(const Painter& painter, Box box) {
  painter.canvas.outline(box.inset(-4), corner_radius + 4, 2, painter.theme.o);
}

void draw_tooltip(const Painter& painter, const Control& control, Box window) {
  const Phrase words =
      Phrase("tooltip").with("name", control.label).with("key", Phrase::verbatim(key_cap(control.shortcut)));
  const SetText text = painter.canvas.set(painter.words.say(words), {0, 0, 300, 20}, {13});
  Box box = Box::around(control.box.centre(), text.width + 20, 28);
  box.left = std::min(box.left, window.right() - gap - box.width);
  box.top = control.box.top < 60 ? control.box.bottom() + 6 : control.box.top - 6 - box.height;
  painter.canvas.fill(box, 7, painter.theme.ink);
  painter.canvas.put(text, {box.left + 10, box.centre().y - text.height / 2}, painter.theme.background);
}

Box draw_card(const Painter& painter, Box room, const std::optional<Phrase>& heading, const Phrase& text,
              bool urgent) {
  const Theme& theme = painter.theme;
  Box inner = room.inset(14, room.height < 130 ? 8 : 12);
  const Box heading_box = inner.take_top(heading ? 21 : 0);
  const SetText body = painter.canvas.set(painter.words.say(text), inner, {15});
  room.height += body.height - inner.height;
  draw_panel(painter, room);
  if (urgent) painter.canvas.fill(room, corner_radius, theme.highlight);
  if (heading) painter.write(*heading, heading_box.inset(0, 1), {14, true}, urgent ? theme.ink : theme.quiet);
  painter.canvas.put(body, {inner.left, inner.top}, theme.ink);
  return room;
}

}  // namespace tictactoe
