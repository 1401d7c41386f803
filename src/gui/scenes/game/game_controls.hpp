#pragma once

#include "gui/context.hpp"
#include "gui/control.hpp"

// The commands that more than one of the game's scenes offer.

namespace tictactoe {

void copy_game(const Context& context);
void save_game(const Context& context);

Control hint_button(const Context& context);
Control outcomes_button(const Context& context);
Control mute_button(const Context& context);
Control save_button(const Context& context);
/// Adds nothing where there are no links to share.
void add_share_button(Controls& controls, const Context& context);

Control new_game_button(const Context& context);
Control again_button(const Context& context);
/// For a finished game.
Control undo_result_button(const Context& context);
Control retry_button(const Context& context);
/// The keys that work wherever a game is looked back on. False if this is none of them.
bool obey_in_lookback(const Context& context, Key key);

/// Takes up the position in view against the computer, at the level of the game in hand or else of the menu.
Control play_here_button(const Context& context);

}  // namespace tictactoe
