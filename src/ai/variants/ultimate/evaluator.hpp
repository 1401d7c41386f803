#pragma once

#include <vector>

#include "ai/variants/ultimate/board.hpp"
#include "ai/variants/ultimate/weights.hpp"

namespace tictactoe::ultimate {

/// Estimates positions from each side's chance of winning each small board.
class Evaluator {
 public:
  explicit Evaluator(const Weights& weights);

  /// The logarithm of the odds on the side to move.
  [[nodiscard]] float log_odds(const Board& board);

 private:
  using Chances = std::array<float, 9>;

  [[nodiscard]] float strength(Places own, Places other);
  [[nodiscard]] float lines_term(const Chances& mover, const Chances& waiter) const;
  [[nodiscard]] float freedom_term(const Board& board) const;

  Weights weights_;
  std::array<float, 4> initiative_{};  ///< Factors of strength, from `sent_here` on.
  std::vector<float> strengths_;       ///< By the marks in a small board; negative until first needed.
};

}  // namespace tictactoe::ultimate
