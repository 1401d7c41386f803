#include "gui/widgets.hpp"

namespace tictactoe {
namespace {

constexpr float icon_size = 22;

/// The colours of a control's words.
struct Inks {
  Colour main;
  Colour quiet;
};

void draw_picture(const Painter& painter, const Control& control, Box box, Colour colour) {
  if (control.picture) return control.picture(painter, box);
  painter.canvas.ink(icon_drawing(control.icon, std::clamp(box.height * 0.72F, icon_size, 34.0F)),
                     box.centre(), colour);
}

void draw_stacked(const Painter& painter, const Control& control, Inks inks) {
  const bool small = control.box.height < 70 || control.box.width < 90;
  Box inner = control.box.inset(control.box.width > 74 ? 4 : 1, small ? 4 : 7);
  const Box label = inner.take_bottom(small ? 16 : 19);
  painter.write(control.label, label, {small ? 12.0F : 14.0F, true, Align::centre}, inks.main);
  draw_picture(painter, control, inner.inset(2, small ? 0 : 1), inks.main);
}

void draw_side_by_side(const Painter& painter, const Control& control, const char* cap, Inks inks) {
  const bool row = control.look == Look::row;
  Box inner = control.box.inset(row || control.box.width < 170 ? 8 : 14, 0);
  const float side = row ? inner.height - 10 : 26;
  if (control.picture || control.icon != Icon::none) {
    draw_picture(painter, control, inner.take_left(side, row ? 10 : 7).at_most(side, side), inks.main);
  }
  if (*cap != '\0' && inner.width > 170)
    painter.canvas.write(cap, inner.take_right(38), {12, false, Align::right}, inks.quiet);

  const float second = control.value ? (inner.width < 230 && !row ? 28 : 17) : 0;
  inner = inner.at_most(inner.width, control.value ? second + 19 : 38);
  if (control.value) painter.write(*control.value, inner.take_bottom(second), {13}, inks.quiet);
  const bool large = control.look == Look::primary && control.box.width > 200 && second < 20;
  painter.write(control.label, inner, {large ? 19.0F : 15.0F, true}, inks.main);
}

void draw_chooser(const Painter& painter, const Control& chooser, Inks inks) {
  const auto arrow = [&](Icon icon, Box box, bool blocked) {
    painter.canvas.ink(icon_drawing(icon, icon_size), box.centre(), inks.quiet.faded(blocked ? 0.3F : 1));
  };
  Box inner = chooser.box;
  arrow(Icon::previous, inner.take_left(36), chooser.at_first);
  arrow(Icon::next, inner.take_right(36), chooser.at_last);
  inner = inner.at_most(inner.width, 36);
  painter.write(chooser.label, inner.take_top(16), {12, false, Align::centre}, inks.quiet);
  painter.write(chooser.value.value(), inner, {15, true, Align::centre}, inks.main);
}

Colour tint_of(const Theme& theme, Tone tone) {
  if (tone == Tone::good) return theme.good;
  return tone == Tone::mistake ? theme.mistake : theme.quiet;
}

}  // namespace

void draw_panel(const Painter& painter, Box box) {
  painter.canvas.fill(box, corner_radius, painter.theme.card);
  painter.canvas.outline(box, corner_radius, 1, painter.theme.edge);
}

void draw_panel(const Painter& painter, Box box, Colour tint, float edge) {
  painter.canvas.fill(box, corner_radius, painter.theme.card);
  painter.canvas.fill(box, corner_radius, tint.faded(0.11F));
  painter.canvas.outline(box, corner_radius, edge, tint);
}

void draw_control(const Painter& painter, const Control& control, bool hovered, const char* cap) {
  if (control.look == Look::board) return;
  const Theme& theme = painter.theme;
  const bool primary = control.look == Look::primary;
  const Colour colour = (primary ? theme.background : theme.ink).faded(control.enabled ? 1 : 0.35F);
  const Inks inks{colour, primary || !control.enabled ? colour : theme.quiet};

  if (primary) painter.canvas.fill(control.box, corner_radius, theme.ink);
  if (!primary && (control.look != Look::tool || control.on)) draw_panel(painter, control.box);
  if (control.on) painter.canvas.outline(control.box.inset(-1), corner_radius + 1, 3, theme.ink);
  if (hovered && control.enabled)
    painter.canvas.fill(control.box, corner_radius, colour.faded(primary ? 0.14F : 0.06F));

  if (control.look == Look::chooser) return draw_chooser(painter, control, inks);
  if (control.look == Look::tool) return draw_picture(painter, control, control.box.inset(6), colour);
  const bool stacked = control.look == Look::tile || (control.box.width < 136 && !control.value);
  stacked ? draw_stacked(painter, control, inks) : draw_side_by_side(painter, control, cap, inks);
}

void draw_focus_ring(const Painter& painter, Box box) {
  painter.canvas.outline(box.inset(-4), corner_radius + 4, 2, painter.theme.ink);
}

void draw_tooltip(const Painter& painter, const Control& control, Box window) {
  const Phrase keyed =
      Phrase("tooltip").with("name", control.label).with("key", Phrase::verbatim(key_cap(control.shortcut)));
  const SetText text = painter.canvas.set(
      painter.words.say(control.shortcut == Key::none ? control.label : keyed), {0, 0, 300, 20}, {13});
  Box box = Box::around(control.box.centre(), text.width + 20, 28);
  box.left = std::clamp(box.left, gap, window.right() - gap - box.width);
  box.top = control.box.top < 60 ? control.box.bottom() + 6 : control.box.top - 6 - box.height;
  painter.canvas.fill(box, 7, painter.theme.ink);
  painter.canvas.put(text, {box.left + 10, box.centre().y - text.height / 2}, painter.theme.background);
}

void draw_card(const Painter& painter, const Card& card) {
  const Theme& theme = painter.theme;
  const bool tight = card.room.height < 130;
  Box box = card.room;
  Box inner = box.inset(tight ? 11 : 14, tight ? 7 : 12);
  Box heading = inner.take_top(card.heading ? (tight ? 20 : 24) : 0);
  const SetText body = painter.canvas.set(painter.words.say(card.text), inner, {tight ? 15.0F : 16.0F});
  box.height += body.height - inner.height;

  const bool tinted = card.tone == Tone::good || card.tone == Tone::mistake;
  tinted ? draw_panel(painter, box, tint_of(theme, card.tone)) : draw_panel(painter, box);
  if (card.urgent) painter.canvas.outline(box, corner_radius, 2, theme.ink);
  heading.height -= 2;
  if (card.tone == Tone::hint) {
    const Box swatch = heading.take_left(14, 6).at_most(14, 14);
    painter.canvas.fill(swatch, 4, theme.hint);
    painter.canvas.outline(swatch, 4, 1, Theme::on_hint);
  }
  if (card.heading)
    painter.write(*card.heading, heading, {tight ? 15.0F : 16.0F, true},
                  tinted ? tint_of(theme, card.tone) : theme.ink);
  painter.canvas.put(body, {inner.left, inner.top}, theme.ink);
  if (card.progress < 1)
    painter.canvas.fill({box.left + 14, box.bottom() - 6, (box.width - 28) * card.progress, 3}, 2,
                        theme.quiet);
}

}  // namespace tictactoe
