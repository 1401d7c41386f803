#pragma once

#include <span>
#include <string>

#include "tune/games.hpp"

namespace tictactoe::tune {

/// A member of Selectivity, and a change to it that is just large enough to matter.
struct Setting {
  std::string_view name;
  int lines::Selectivity::*member;
  int step;
};

std::span<const Setting> settings();

/// Reads a list such as "nodes=5000,weights=new.bin,gap_base=400". Throws std::runtime_error.
Player read_player(const std::string& text);

}  // namespace tictactoe::tune
