#pragma once

#include <cstdint>
#include <string>

namespace tictactoe {

enum class Outcome : std::uint8_t { unknown, loss, draw, win };

/// What is proven about a move, for the side that makes it. An estimate is never a Value.
struct Value {
  Outcome outcome = Outcome::unknown;
  /// A win or loss comes in at most this many plies, counting the move itself.
  int plies = 0;

  [[nodiscard]] constexpr bool known() const { return outcome != Outcome::unknown; }
  friend bool operator==(Value, Value) = default;
};

/// Orders values from the fastest loss to the fastest win. An unknown one ranks with a draw.
constexpr int rank(Value value) {
  constexpr int longer_than_any_game = 1000;
  if (value.outcome == Outcome::win) return longer_than_any_game - value.plies;
  return value.outcome == Outcome::loss ? value.plies - longer_than_any_game : 0;
}

/// The value of a move after which the opponent's best has this value.
constexpr Value before(Value reply) {
  if (reply.outcome == Outcome::win) return {Outcome::loss, reply.plies + 1};
  return reply.outcome == Outcome::loss ? Value{Outcome::win, reply.plies + 1} : reply;
}

/// The value of the opponent's best after a move with this value, which does not end the game.
constexpr Value after(Value move) {
  if (move.outcome == Outcome::win) return {Outcome::loss, move.plies - 1};
  return move.outcome == Outcome::loss ? Value{Outcome::win, move.plies - 1} : move;
}

/// For a win: the most moves that the winner needs, this one included.
constexpr int moves_to_win(Value value) { return (value.plies + 1) / 2; }

/// Whether a new proof about a move says as much as what is known. Of two, the shorter says more.
constexpr bool at_least_as_tight(Value proven, Value old) {
  return proven.known() && (!old.known() || proven.plies <= old.plies);
}

/// "win3", "loss4", "draw" or "unknown"
inline std::string name(Value value) {
  switch (value.outcome) {
    case Outcome::win: return "win" + std::to_string(value.plies);
    case Outcome::loss: return "loss" + std::to_string(value.plies);
    case Outcome::draw: return "draw";
    default: return "unknown";
  }
}

}  // namespace tictactoe
