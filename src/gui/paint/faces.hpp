#pragma once

#include "gui/paint/drawing.hpp"
#include "tictactoe/app/seats.hpp"

namespace tictactoe {

enum class Mood : std::uint8_t { calm, thinking, glad, sad };

/// A person, or the robot of a level; centred on the origin, in a square of side `size`.
Drawing face_drawing(Seat who, Mood mood, float size);

}  // namespace tictactoe
