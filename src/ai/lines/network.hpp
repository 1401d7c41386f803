#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstdlib>

#include "ai/lines/board.hpp"

namespace tictactoe::lines {

inline constexpr int feature_count = 32;
inline constexpr int hidden_count = 16;
/// Cells this far from a recent move, across or down, are all equally far.
inline constexpr int far_away = 5;
inline constexpr int nearness_count = (far_away + 1) * (far_away + 2) / 2;

/// The weights that judge a position and its moves. docs/engine.md describes the layers.
template <class Number>
struct Network {
  using Features = std::array<Number, feature_count>;
  using Hidden = std::array<Number, hidden_count>;

  /// What a shape adds to its cell's features: the mover's shapes, then the waiter's.
  std::array<std::array<Features, Pattern::shape_count>, 2> shapes;
  std::array<Features, hidden_count> hidden;
  Hidden hidden_bias;
  Hidden value;
  /// What each hidden unit, and last a constant one, wants in a move's cell.
  std::array<Features, hidden_count + 1> taste;
  /// The appeal of a move by its nearness to the latest move, and to the one before.
  std::array<std::array<Number, nearness_count>, 2> nearness;
};

/// A network's numbers in one row, for std::bit_cast.
template <class Number>
using Flat = std::array<Number, sizeof(Network<Number>) / sizeof(Number)>;

/// In fixed point: `weight_unit` stands for 1. No weight is beyond `weight_limit`, so no sum overflows.
using Weights = Network<std::int16_t>;
inline constexpr int weight_unit = 256;
inline constexpr int weight_limit = 4;
/// The cells' features are summed and divided by this.
inline constexpr int pool_divisor = 8;

const Weights& tuned_weights();

/// The index into Network::nearness.
inline int nearness(const Board& board, Spot spot, Spot recent) {
  if (recent == no_spot) return nearness_count - 1;
  const Cell offset = board.cell(spot) - board.cell(recent);
  const int across = std::min(std::abs(offset.column), far_away);
  const int down = std::min(std::abs(offset.row), far_away);
  const int longer = std::max(across, down);
  return longer * (longer + 1) / 2 + std::min(across, down);
}

/// A cell's shapes with the mover's in the lower half.
inline Shapes from_movers_side(Shapes shapes, Side mover) { return std::rotl(shapes, 32 * mover); }

}  // namespace tictactoe::lines
