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

  friend bool operator==(Value, Value) = default;
};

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
