#pragma once

#include <bitset>

#include "ai/lines/proof_table.hpp"

namespace tictactoe::lines {

/// The defender's moves that each need a proof of their own, and how the others lose, if there are any.
struct Replies {
  Spots moves;
  Win otherwise = {};
};

/// Tells which of the defender's moves matter. Against a quiet move those are the ones in the relevance zone
/// of the win that follows a pass. docs/solver.md says why that is sound.
class Zones {
 public:
  Zones(Board& board, const ProofTable& table) : board_(board), table_(table) {}

  /// For a defender whose fate is not evident, and who must lose within `plies`.
  Replies replies(int plies, Budget& budget);

 private:
  using Cells = std::bitset<Rules::max_cells>;

  /// Where further marks of the defender could spoil a win.
  struct Zone {
    Cells inner = {};  ///< One mark outside these cells changes nothing.
    Cells outer = {};  ///< Nor do two, if one of them is outside these too.
    int plies = 0;     ///< The length of the win.

    /// Stands for a win that could not be followed.
    static Zone whole_board() { return {~Cells(), ~Cells()}; }
    void add(Spot spot) {
      inner.set(spot);
      outer.set(spot);
    }
  };
  struct Memo {
    std::uint64_t key = 0;
    Zone zone;
  };

  Zone after_pass(Budget& budget);
  Zone of_attack(Budget& budget);
  Zone of_defence(Budget& budget);
  [[nodiscard]] Zone of_threat() const;
  [[nodiscard]] Spots empty_among(const Cells& cells) const;

  Board& board_;
  const ProofTable& table_;
  std::vector<Memo> memos_;  ///< The latest zones, with the attacker to move.
};

}  // namespace tictactoe::lines
