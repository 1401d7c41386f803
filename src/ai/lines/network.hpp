#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstdlib>

#include "ai/lines/board.hpp"

namespace tictactoe::lines {

inline constexpr int weight_bits = 8;
inline constexpr int weight_unit = 1 << weight_bits;
inline constexpr int feature_count = 32;
/// A group sums this many of its cells' features: a line the first ones, and an area the last.
inline constexpr int group_width = 16;
/// A cell's features, and then its lines' and its areas'. The board has as many: their sums.
inline constexpr int trait_count = feature_count + 2 * group_width;
inline constexpr int hidden_count = 16;
/// Cells this far from a recent move, across or down, are all equally far.
inline constexpr int far_away = 5;
inline constexpr int nearness_count = (far_away + 1) * (far_away + 2) / 2;

/// The weights that judge a position and its moves. docs/engine.md describes the layers.
template <class Number>
struct Network {
  using Features = std::array<Number, feature_count>;
  using Group = std::array<Number, group_width>;
  using Traits = std::array<Number, trait_count>;
  using Hidden = std::array<Number, hidden_count>;

  /// In fixed point, `unit` stands for 1. No weight is beyond `most`, so no sum overflows.
  static constexpr int unit = weight_unit;
  static constexpr int most = 4 * unit;

  /// What a shape adds to its cell's features: the mover's straight and diagonal shapes, then the waiter's.
  std::array<std::array<Features, Pattern::shape_count>, 4> shapes;
  /// What a shape adds to the factors by which its cell's features count along that line.
  std::array<std::array<Group, Pattern::shape_count>, 4> gates;
  /// What a line's sums, and an area's, must exceed. Their signs do not count.
  std::array<Group, 2> thresholds;
  std::array<Traits, hidden_count> hidden;
  Hidden hidden_bias;
  Hidden value;
  /// What each hidden unit, and last a constant one, wants in a move's cell.
  std::array<Traits, hidden_count + 1> policy_head;
  /// What the policy gives a move for its nearness to the latest move, and to the one before.
  std::array<std::array<Number, nearness_count>, 2> nearness;
};

using Weights = Network<std::int16_t>;
/// A feature stays below this.
inline constexpr int feature_limit = 8;
/// The board's traits are sums divided by this.
inline constexpr int pool_divisor = 8;

/// A hidden unit divides a negative sum by this. Were it cut to zero, the unit could stop learning.
inline constexpr int leak_divisor = 8;

const Weights& tuned_weights();

/// Finds the cells' indices into Network::nearness, for the move that is `age` moves old.
class Nearness {
 public:
  Nearness(const Board& board, int age)
      : seen_(&indices[board.recent(age) != no_spot ? middle - place(board.cell(board.recent(age)))
                                                    : nowhere]) {}

  static int place(Cell cell) { return cell.row * width + cell.column; }
  [[nodiscard]] int at(int place) const { return seen_[place]; }

 private:
  static constexpr int width = 2 * Rules::max_side;
  static constexpr int middle = (width + 1) * Rules::max_side;
  /// Every cell is far from a move that is unknown.
  static constexpr int nowhere = width * width;
  static constexpr auto indices = [] {
    const auto distance = [](int place) {
      return std::min(std::max(place - width / 2, width / 2 - place), far_away);
    };
    std::array<std::uint8_t, nowhere + width * Rules::max_side> table{};
    table.fill(nearness_count - 1);
    for (int place = 0; place < width * width; ++place) {
      const auto [shorter, longer] = std::minmax({distance(place % width), distance(place / width)});
      table[place] = longer * (longer + 1) / 2 + shorter;
    }
    return table;
  }();

  const std::uint8_t* seen_;
};

/// A cell's shapes with the mover's in the lower half.
inline Shapes from_movers_side(Shapes shapes, Side mover) { return std::rotl(shapes, 32 * mover); }

}  // namespace tictactoe::lines
