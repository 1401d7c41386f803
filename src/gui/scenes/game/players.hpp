#pragma once

#include "gui/context.hpp"
#include "gui/sheet.hpp"

namespace tictactoe {

/// The two players' cards: a face, a mark and a score each, with the one to move or the winner lit. Each
/// player keeps one place from game to game.
void add_players(Sheet& sheet, const Context& context, Box room);

}  // namespace tictactoe
