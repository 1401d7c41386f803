#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "ai/each_bit.hpp"

namespace tictactoe {

/// A set of the places of a 3x3 board, which are numbered in reading order.
using Places = unsigned;

inline constexpr Places all_places = 0777;

/// The four sides, the two lines across the centre, and the two diagonals.
inline constexpr std::array<std::array<int, 3>, 8> places_in_line{
    {{0, 1, 2}, {6, 7, 8}, {0, 3, 6}, {2, 5, 8}, {3, 4, 5}, {1, 4, 7}, {0, 4, 8}, {2, 4, 6}}};

constexpr Places just(int place) { return 1U << static_cast<unsigned>(place); }

/// A table, because a portable build has no instruction for std::popcount.
inline constexpr auto place_counts = [] {
  std::array<std::uint8_t, all_places + 1> table{};
  for (Places places = 0; places <= all_places; ++places) table[places] = std::popcount(places);
  return table;
}();

constexpr int count_of(Places places) { return place_counts[places]; }

/// For each set, the places at which a line has its other two places in the set.
inline constexpr auto completions = [] {
  std::array<std::uint16_t, all_places + 1> table{};
  for (Places held = 0; held <= all_places; ++held) {
    for (const auto& [a, b, c] : places_in_line) {
      const Places line = just(a) | just(b) | just(c);
      if (count_of(held & line) >= 2) table[held] |= (line & ~held) != 0 ? line & ~held : line;
    }
  }
  return table;
}();

constexpr bool holds_line(Places held) { return (completions[held] & held) != 0; }

}  // namespace tictactoe
