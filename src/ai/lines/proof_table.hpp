#pragma once

#include "ai/hash_table.hpp"
#include "ai/lines/tactics.hpp"

namespace tictactoe::lines {

/// The threat search looks no further.
inline constexpr int longest_win = 121;

/// What is known of an attack in one position: a win, or else how costly a proof looks.
struct Prospect {
  static constexpr float hopeless = 1e30F;

  std::uint64_t key = 0;
  float cost = 0;  ///< 0 for a win, and for a position that is new.
  std::int16_t move = no_spot;
  std::uint8_t plies = 0;
  std::uint8_t worth = 0;  ///< Grows with the logarithm of the nodes that it took.

  static Prospect of(Win win) {
    return {0, win ? 0 : hopeless, static_cast<std::int16_t>(win.move), static_cast<std::uint8_t>(win.plies)};
  }
  static Prospect costing(float cost) { return {0, std::min(cost, hopeless)}; }

  [[nodiscard]] bool won() const { return plies > 0; }
  [[nodiscard]] bool is_new() const { return !won() && cost == 0; }
  [[nodiscard]] Win win() const { return {plies, move}; }
  /// As seen before the move that led here.
  [[nodiscard]] Prospect after(Spot played) const { return won() ? of(win().after(played)) : *this; }
};

/// A position is filed under its own key with the attacker to move, and under this with the defender to move.
constexpr std::uint64_t defenders_key(std::uint64_t key) { return ~key + 1; }

class ProofTable : public HashTable<Prospect> {
 public:
  using HashTable::HashTable;

  [[nodiscard]] Win win(std::uint64_t key, int plies = longest_win) const {
    return find(key).win().within(plies);
  }

  /// `nodes` is the work that it took.
  Prospect keep(std::uint64_t key, Prospect prospect, std::uint64_t nodes) {
    constexpr int worth_of_win = 4;
    // Another thread may have done better meanwhile.
    if (const Prospect known = find(key); known.won() && (!prospect.won() || known.plies < prospect.plies))
      return prospect;
    prospect.key = key;
    prospect.worth = std::bit_width(nodes) + (prospect.won() ? worth_of_win : 0);
    store(prospect);
    return prospect;
  }
};

}  // namespace tictactoe::lines
