#pragma once

#include "ai/ultimate/weights.hpp"

namespace tictactoe::ultimate {

/// As printed by tictactoe-tune-ultimate.
inline constexpr Weights fitted_weights{0,   0.8, 1.2, 0.15, 0.05, 0.05, 0,    0,   0.2, 0.8,
                                        0.1, 0.3, 1,   1,    1.5,  0.3,  1,    0.2, 0.2, 0.2,
                                        0,   0,   0.3, 0,    0,    0.3,  -0.3, 0,   0};

}  // namespace tictactoe::ultimate
