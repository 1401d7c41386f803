#pragma once

#include "ai/hash_table.hpp"
#include "ai/lines/board.hpp"
#include "ai/searcher.hpp"

namespace tictactoe::lines {

/// Proves wins in which every move of the attacker is a threat. The attacker tries only some moves, but the
/// defender has all that could matter, so what it finds is certain.
class ThreatSearch {
 public:
  ThreatSearch(Board& board, std::size_t memory) : board_(board), table_(memory) {}

  /// The value of the board's position for its mover. Wins in up to three plies need no budget.
  Proof prove(Budget& budget);
  /// A win for the mover in no more than so many plies.
  Proof win_within(int plies, Budget& budget);

 private:
  /// What the attacker may still use.
  struct Means {
    int plies;
    int threes;
    /// The attacker's latest threat, on which the next must build; no_spot leaves the choice free.
    Spot previous = no_spot;
    bool focused = true;  ///< Whether each threat becomes `previous`.
  };
  /// The attacker wins within `plies`, if that is not 0. The move is the mover's best.
  struct Win {
    int plies = 0;
    Spot move = no_spot;
  };
  /// A win with the attacker to move, or the means with which none was found.
  struct Entry {
    std::uint64_t key = 0;
    bool won = false;
    std::uint8_t plies = 0;
    std::uint8_t threes = 0;      ///< How many did not suffice; `any_threes` if more would not help.
    std::uint8_t worth = 0;       ///< The logarithm of the nodes that it took.
    std::int16_t spot = no_spot;  ///< The winning move, or `Means::previous`.
  };
  using Step = Win (ThreatSearch::*)(Means);

  [[nodiscard]] Proof proof_of(Outcome outcome, Win win) const;
  Win deepen(Step step, int plies, Budget& budget);
  Win attack(Means means);
  void remember(Means means, Win win, std::uint64_t nodes);
  Win try_threats(Means means);
  Win try_threat(Spot move, Means means);
  Win defend(Means means);

  Board& board_;
  HashTable<Entry> table_;
  Budget* budget_ = nullptr;
  std::uint64_t threes_refused_ = 0;  ///< Rises whenever more threes might have helped.
};

}  // namespace tictactoe::lines
