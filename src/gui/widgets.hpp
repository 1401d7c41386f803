#pragma once

#include "gui/sheet.hpp"

namespace tictactoe {

void draw_panel(const Painter& painter, Box box);
/// A panel that is tinted and edged with a colour.
void draw_panel(const Painter& painter, Box box, Colour tint, float edge = 1);
/// `cap` names the key that presses it, if that is to be shown.
void draw_control(const Painter& painter, const Control& control, bool hovered, const char* cap);
void draw_focus_ring(const Painter& painter, Box box);
/// Names a control and its key, just above or below it and inside the window.
void draw_tooltip(const Painter& painter, const Control& control, Box window);
void draw_card(const Painter& painter, const Card& card);

}  // namespace tictactoe
