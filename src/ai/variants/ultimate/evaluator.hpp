#pragma once

#include <algorithm>

#include "ai/variants/ultimate/network.hpp"

namespace tictactoe::ultimate {

/// The weights as one search uses them. With contempt, one side counts it a gain if the game is unlikely to
/// be drawn, and the other a loss.
class Outlook {
 public:
  /// X's `contempt` is positive and O's negative. It is what a game that cannot be drawn adds to X's
  /// logarithm of the odds.
  explicit Outlook(const Weights& weights, double contempt = 0) : weights_(&weights) {
    const auto factor = static_cast<int>(contempt * Weights::unit);
    key_ = scrambled(factor);
    for (int situation = 0; situation < situation_count; ++situation) {
      for (int index = 0; index < hidden_count; ++index) {
        const int value = weights.value[situation][index];
        const int gain = weights.decisiveness[situation][index] * factor / Weights::unit;
        values_[0][situation][index] = std::clamp(value + gain, -Weights::most, Weights::most);
        values_[1][situation][index] = std::clamp(value - gain, -Weights::most, Weights::most);
      }
    }
  }

  [[nodiscard]] const Weights& weights() const { return *weights_; }
  [[nodiscard]] const Weights::BySituation& value(int mover) const { return values_[mover]; }
  /// Keeps apart the scores of searches with different contempt.
  [[nodiscard]] std::uint64_t key(const Board& board) const { return board.key() ^ key_; }

 private:
  alignas(32) std::array<Weights::BySituation, 2> values_{};
  const Weights* weights_;
  std::uint64_t key_;
};

/// Runs the network on a position and on those one move later. A move changes the inputs of one small board
/// only, so the hidden units' sums are carried from move to move.
class Evaluator {
 public:
  /// Scores are for the side to move, in this fraction of the logarithm of the odds.
  static constexpr int score_unit = 400;
  static constexpr int most_score = 20 * score_unit;

  Evaluator(const Board& board, const Outlook& outlook)
      : board_(board), weights_(outlook.weights()), outlook_(outlook), sums_{} {
    for (int side : {0, 1}) {
      for (int small = 0; small < 9; ++small) add_rows(sums_[side], small, inputs_of(board, side, small), 1);
    }
  }

  Evaluator(const Evaluator& before, int move)
      : board_(before.board_), weights_(before.weights_), outlook_(before.outlook_) {
    board_.play(move);
    for (int side : {0, 1}) before.sum_after(move, board_, side, sums_[side]);
  }

  [[nodiscard]] const Board& board() const { return board_; }

  /// The score of `next`, which is the board after `move`.
  [[nodiscard]] int score_after(int move, const Board& next) const {
    Hidden sums;
    sum_after(move, next, next.mover(), sums);
    const Hidden& bias = weights_.bias[situation_of(next)];
    const Hidden& value = outlook_.value(next.mover())[situation_of(next)];
    int total = 0;
#pragma GCC unroll 6
    for (int index = 0; index < hidden_count; ++index) {
      const auto sum = static_cast<std::int16_t>(sums[index] + bias[index]);
      const std::int16_t level = std::min<std::int16_t>(std::max<std::int16_t>(sum, 0), Weights::unit);
      total += static_cast<std::int16_t>(level * value[index]) * level;
    }
    constexpr int divisor = Weights::unit * Weights::unit * Weights::unit / score_unit;
    return std::clamp(total / divisor, -most_score, most_score);
  }

 private:
  using Hidden = Weights::Hidden;

  static void add(Hidden& sums, const Hidden& from, const Hidden& __restrict row, int sign) {
    for (int index = 0; index < hidden_count; ++index)
      sums[index] = static_cast<std::int16_t>(from[index] + sign * row[index]);
  }

  void add_rows(Hidden& sums, int small, std::uint64_t inputs, int sign) const {
    for (const int input : EachBit(inputs)) add(sums, sums, weights_.inputs[small][input], sign);
  }

  void sum_after(int move, const Board& next, int side, Hidden& __restrict sums) const {
    const int small = small_of(move);
    const std::uint64_t before = inputs_of(board_, side, small);
    const std::uint64_t after = inputs_of(next, side, small);
    // Every move sets an input, and adding its row saves a copy.
    const std::uint64_t set = after & ~before;
    add(sums, sums_[side], weights_.inputs[small][std::countr_zero(set)], 1);
    add_rows(sums, small, set & (set - 1), 1);
    add_rows(sums, small, before & ~after, -1);
  }

  Board board_;
  const Weights& weights_;
  const Outlook& outlook_;
  alignas(32) std::array<Hidden, 2> sums_;  ///< As each side sees the board.
};

}  // namespace tictactoe::ultimate
