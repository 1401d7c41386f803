#pragma once

#include "ai/lines/network.hpp"

/// How the threat search guesses what a proof will cost. The guesses only steer it, and have no unit. A
/// move's gap is how far its policy falls short of the best. The numbers were fitted to the nodes that long
/// wins take.
namespace tictactoe::lines::costs {

/// About 2 to a power that is in the Evaluator's units. Unlike std::exp2, it is the same everywhere.
inline float doubling(float power) {
  constexpr float most = 30 * weight_unit;
  constexpr int fraction_bits = 23;
  const int whole = static_cast<int>(std::clamp(power, -most, most));
  return std::bit_cast<float>(std::bit_cast<std::int32_t>(1.0F) +
                              whole * (1 << (fraction_bits - weight_bits)));
}

// An attack that is new. Its cost doubles as the attacker's score falls, and as the move's gap grows.
constexpr float least_attack = 0.0153F;
constexpr float attack_by_score = 0.74F;
constexpr float attack_by_gap = 1.33F;
constexpr float four = 1.77F;
constexpr float three = 0.85F;
constexpr float quiet = 4.5F;
constexpr float per_counter = 0.32F;  ///< For each four that the defender could throw in.

// An attack that has been searched weighs more than what lies beyond it.
constexpr float step = 1.63F;
constexpr float step_by_gap = 0.6F;
constexpr float per_node = 0.00011F;  ///< For the work that has not led to a win.

// A defence that is new. Its cost doubles as the defender's score rises, and halves as the move's gap grows.
constexpr float least_defence = 0.028F;
constexpr float defence = 1.6F;
constexpr float defence_by_score = 1.73F;
constexpr float defence_by_gap = 0.84F;
constexpr float unknown_replies =
    27.0F;  ///< The pass and the likeliest reply stand for so many, until the pass loses.

/// The search stays with an attack until it costs this many times as much as the next.
constexpr float patience = 2.3F;
/// An attack that another thread is searching seems to cost this many times as much.
constexpr float crowding = 2.0F;
/// It gives up at this cost for each node that it may spend.
constexpr float most_per_node = 0.5F;

}  // namespace tictactoe::lines::costs
