#pragma once

#include "ai/driver/driver.hpp"

namespace tictactoe {

/// The values and the best move alone, which is all that a level needs.
Analysis value_moves(Driver& driver, Position position, const Budget& budget);
/// Those, the line and the choices.
Analysis analyze_fully(Driver& driver, Position position, const Budget& budget, const Report& report);

}  // namespace tictactoe
