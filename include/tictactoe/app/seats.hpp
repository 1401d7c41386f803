#pragma once

#include <optional>
#include <string_view>

#include "tictactoe/ai/levels.hpp"

namespace tictactoe {

/// The computer at some level, or with no level a person.
using Seat = std::optional<Level>;

inline constexpr Seat human = std::nullopt;

constexpr std::string_view seat_name(Seat seat) { return seat ? name(*seat) : "human"; }

inline std::optional<Seat> named_seat(std::string_view text) {
  const Seat seat = named<Level>(text);
  return seat_name(seat) == text ? std::optional<Seat>(std::in_place, seat) : std::nullopt;
}

struct Seats {
  Seat x = human;
  Seat o = Level::medium;

  /// A person on one side and the opponent on the other.
  static Seats facing(Mark side, Seat opponent) {
    return side == Mark::x ? Seats{human, opponent} : Seats{opponent, human};
  }

  [[nodiscard]] Seat of(Mark side) const { return side == Mark::x ? x : o; }
  [[nodiscard]] Seats swapped() const { return {o, x}; }
  [[nodiscard]] bool all_computers() const { return x && o; }
  /// Whom the person faces.
  [[nodiscard]] Seat opponent() const { return o ? o : x; }
  /// The person's side, when one plays the computer.
  [[nodiscard]] std::optional<Mark> player() const {
    if (x.has_value() == o.has_value()) return std::nullopt;
    return x ? Mark::o : Mark::x;
  }

  friend bool operator==(const Seats&, const Seats&) = default;
};

}  // namespace tictactoe
