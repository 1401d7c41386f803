#pragma once

#include <iosfwd>

namespace tictactoe {

/// Speaks the Gomocup protocol until END or the end of input. The buffer of `in` tells what has arrived
/// already.
void run_gomocup(std::istream& in, std::ostream& out);

}  // namespace tictactoe
