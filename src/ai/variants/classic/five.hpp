#pragma once

#include "ai/coach/findings.hpp"

namespace tictactoe {

// Five in a row has words of its own, which the classic coach tries first.
Finding five_attack(const Play& play);
Finding five_guess(const Play& play);

}  // namespace tictactoe
