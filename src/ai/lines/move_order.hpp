#pragma once

#include <optional>

#include "ai/lines/evaluator.hpp"
#include "ai/lines/selectivity.hpp"

namespace tictactoe::lines {

inline constexpr int max_ply = 120;

/// Remembers which moves have refuted others, and where the network has misjudged.
class History {
 public:
  History(const Board& board, const Selectivity& selectivity);

  /// `best` was good enough in the board's position, and the others among `tried` were not.
  void record(Spot best, const Spots& tried, int depth, int ply);
  /// A function that gives each move's bonus in the board's position.
  [[nodiscard]] auto bonuses(int ply) const {
    const Side mover = board_.mover();
    return [&successes = successes_[mover], killer = killers_[ply], worth = selectivity_,
            counter = counters_[mover][board_.recent(0) + 1]](Spot spot) {
      return successes[spot] * worth.history_bonus / most_success +
             (spot == killer ? worth.killer_bonus : 0) + (spot == counter ? worth.counter_bonus : 0);
    };
  }

  /// What searches have added to the network's score, on average, after the board's last two moves.
  [[nodiscard]] int correction() const { return corrections_[sequel()] / correction_unit; }
  /// A search of this depth has found the network's score in the board's position too low by `error`.
  void correct(int error, int depth);

 private:
  static constexpr int most_success = 1024;
  static constexpr int correction_unit = 16;

  /// An index for the mover and the last two moves. Some share one.
  [[nodiscard]] std::size_t sequel() const;

  const Board& board_;
  const Selectivity& selectivity_;
  std::array<std::array<int, Rules::max_cells>, 2> successes_{};
  std::array<Spot, max_ply> killers_{};                               ///< The latest success at each ply.
  std::array<std::array<Spot, Rules::max_cells + 1>, 2> counters_{};  ///< The latest answer to each move.
  std::array<std::int16_t, 8192> corrections_{};
};

/// The candidates in a position, by priority: the policy plus the history's bonus.
class MoveOrder {
 public:
  struct Move {
    Spot spot;
    int gap;  ///< How far its priority falls short of the best.
  };

  /// Leaves out `except`, which may be no_spot.
  MoveOrder(const Board& board, Evaluator& evaluator, const History& history, int ply, Spot except);

  std::optional<Move> next();

 private:
  static constexpr int spot_bits = 9;
  static constexpr int none = -(1 << 29);  ///< Below every move.

  std::array<int, Rules::max_cells> moves_;  ///< The priority, above the spot's bits.
  int size_ = 0;
  int latest_ = -none;  ///< The move that next() last gave.
  int best_priority_ = INT32_MIN;
};

}  // namespace tictactoe::lines
