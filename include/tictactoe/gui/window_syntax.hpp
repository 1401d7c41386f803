#pragma once

#include "tictactoe/app/options.hpp"

namespace tictactoe {

/// The window's command line, which is also the page's query.
inline Syntax window_syntax() {
  using enum Option;
  return {"tictactoe", game_options({x, o, play, mute, verbose, record})};
}

}  // namespace tictactoe
