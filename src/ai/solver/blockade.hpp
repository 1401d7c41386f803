#pragma once

#include <deque>
#include <optional>

#include "ai/budget.hpp"
#include "ai/hash_table.hpp"
#include "ai/solver/goals.hpp"

namespace tictactoe {

/// Proves that an attacker can never make a line, against a defender who only blocks (a Maker-Breaker game).
/// The attacker has every move that matters and the defender the few likeliest, so failure proves nothing.
class Blockade {
 public:
  /// Where the attacker's marks matter: the defence holds even if the attacker is given every other cell.
  using Zone = std::optional<CellSet>;
  struct Defence {
    int move;
    CellSet zone;
  };

  explicit Blockade(std::size_t memory) : table_(memory) {}

  /// Whether the goals are few and far enough from made for a try.
  static bool is_likely(const Goals& goals);
  /// With the attacker to move, whose other moves are mirror images of `moves`.
  bool holds(const Goals& goals, CellSet moves, Budget& budget);
  /// With the defender to move: the cell that holds.
  std::optional<int> holding_move(const Goals& goals, Budget& budget);

 private:
  struct Entry {
    std::uint64_t key = 0;
    CellSet zone = 0;
    static constexpr int worth = 0;
  };

  Zone attack(const Goals& goals, std::size_t ply, Budget& budget);
  Zone try_attacks(const Goals& goals, CellSet moves, std::size_t ply, Budget& budget);
  std::optional<Defence> defend(const Goals& goals, CellSet spared, std::size_t ply, Budget& budget);
  const Goals& after(const Goals& goals, CellSet attacked, CellSet blocked, std::size_t ply);

  HashTable<Entry> table_;
  std::deque<Goals> frames_;
};

}  // namespace tictactoe
