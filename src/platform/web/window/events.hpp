#pragma once

#include <SDL_events.h>

#include "platform/web/page.hpp"

namespace tictactoe::web {

/// A key, the pointer or a change to the window, from assets/web/input.js, as SDL would report it.
SDL_Event event_of(const Json& input);

}  // namespace tictactoe::web
