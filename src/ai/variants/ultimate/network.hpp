#pragma once

#include "ai/variants/ultimate/board.hpp"

namespace tictactoe::ultimate {

inline constexpr int hidden_count = 96;
inline constexpr int inputs_per_side = 21;
/// The mover is sent to one of nine small boards, which it can win at once or not, or has a free choice.
inline constexpr int situation_count = 2 * 9 + 1;

/// The weights that judge a position. docs/engine.md describes the layers.
template <class Number>
struct Network {
  using Hidden = std::array<Number, hidden_count>;
  using BySituation = std::array<Hidden, situation_count>;

  /// In fixed point, `unit` stands for 1. No weight is beyond `most`, so no sum overflows.
  static constexpr int unit = 128;
  static constexpr int most = 255;

  /// What each input of each small board adds to the hidden units: the mover's inputs, then the waiter's.
  std::array<std::array<Hidden, 2 * inputs_per_side>, 9> inputs;
  BySituation bias;
  BySituation value;
  /// Gives the chance that the game ends in no draw.
  BySituation decisiveness;
};

using Weights = Network<std::int16_t>;

const Weights& tuned_weights();

/// What `side` sees in a small board, a bit for each input. Of an open board these are each side's marks, the
/// places that would win it, whether there is one, and whether every line is blocked. Of a closed board there
/// is only who denied it to the other.
inline std::uint64_t inputs_of(const Board& board, int side, int small) {
  const auto bit = [](bool condition, int input) { return static_cast<Places>(condition) << input; };
  const Places if_open = 0 - bit((board.open() & just(small)) != 0, 0);
  const auto half = [&](int own) -> std::uint64_t {
    const Places winning = board.winning(own, small);
    const bool blocked = !holds_line(all_places ^ board.marks(1 - own, small));
    const Places seen = board.marks(own, small) | winning << 9U | bit(winning != 0, 18) | bit(blocked, 19);
    return (seen & if_open) | (bit((board.won(1 - own) & just(small)) == 0, 20) & ~if_open);
  };
  return half(side) | half(1 - side) << inputs_per_side;
}

inline int situation_of(const Board& board) {
  if (count_of(board.playable()) != 1) return situation_count - 1;
  return 2 * std::countr_zero(board.playable()) +
         ((board.playable() & board.threatened(board.mover())) != 0 ? 1 : 0);
}

}  // namespace tictactoe::ultimate
