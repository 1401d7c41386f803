#pragma once

#include "gui/control.hpp"

namespace tictactoe {

void draw_panel(const Painter& painter, Box box);
void draw_control(const Painter& painter, const Control& control, bool hovered, bool has_enter);
void draw_focus_ring(const Painter& painter, Box box);
/// Names an icon and its key, just above or below it and inside the window.
void draw_tooltip(const Painter& painter, const Control& control, Box window);

/// A card at the top of `room`, as tall as its text needs. An urgent one is highlighted. Returns its box.
Box draw_card(const Painter& painter, Box room, const std::optional<Phrase>& heading, const Phrase& text,
              bool urgent = false);

}  // namespace tictactoe
