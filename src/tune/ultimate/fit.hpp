#pragma once

#include <iosfwd>

namespace tictactoe::ultimate {

/// Fits the built-in weights to self-played `games` by least squares, and writes them to `out`
/// as a new weights.inc. It reports the error after each step.
void fit(int steps, std::istream& games, std::ostream& out, std::ostream& report);

}  // namespace tictactoe::ultimate
