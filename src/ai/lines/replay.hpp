#pragma once

#include "ai/lines/zones.hpp"

namespace tictactoe::lines {

/// Proves a win with the moves that won in a similar position, its *twin*, which is far cheaper than a search
/// (Kawano's simulation). The defender has every reply as usual, so a poor twin costs only time.
class Replay {
 public:
  Replay(Board& board, ProofTable& table, Zones& zones, Budget& budget)
      : board_(board), table_(table), zones_(zones), budget_(budget) {}

  /// With the attacker to move. The twin's key is the board's with the bits of `offset` flipped.
  Win attack(std::uint64_t offset, int plies);
  /// A move of the defender. Where the twin has no answer to it, `sibling` is the key of another one.
  Win answer(Spot reply, std::uint64_t offset, std::uint64_t sibling, int plies);

 private:
  Win copy_move(std::uint64_t offset, int plies);
  Win defend(std::uint64_t offset, int plies);

  Board& board_;
  ProofTable& table_;
  Zones& zones_;
  Budget& budget_;
};

}  // namespace tictactoe::lines
