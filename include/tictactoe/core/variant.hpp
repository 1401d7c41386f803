#pragma once

#include <optional>

#include "tictactoe/core/cell.hpp"
#include "tictactoe/core/names.hpp"

namespace tictactoe {

enum class Variant : std::uint8_t { classic, exact, misere, vanishing, ultimate };

struct BoardSize {
  int columns = 3;
  int rows = 3;

  friend bool operator==(BoardSize, BoardSize) = default;
};

/// How a variant differs from the classic game. Other code asks one of these, and never a variant's name.
struct Facts {
  std::string_view name;
  std::optional<BoardSize> size = {};  ///< Its only board, if it has just one,
  int line = 0;                        ///< and then its only line.
  bool x_overline_counts = true;       ///< A run that is longer than the line is a line too.
  bool o_overline_counts = true;
  bool line_loses = false;
  bool marks_vanish = false;  ///< Each side keeps three marks, and the third repetition is a draw.
  bool small_boards = false;  ///< Lines win small boards, and each move sends the reply to one.

  /// Whether the marks alone, without the order they came in, leave open how the game can go on.
  [[nodiscard]] constexpr bool order_matters() const { return marks_vanish || small_boards; }
};

constexpr Facts facts_of(Variant variant) {
  switch (variant) {
    case Variant::classic: return {.name = "classic"};
    case Variant::exact: return {.name = "exact", .x_overline_counts = false, .o_overline_counts = false};
    case Variant::misere: return {.name = "misere", .line_loses = true};
    case Variant::vanishing: return {.name = "vanishing", .size = {{3, 3}}, .line = 3, .marks_vanish = true};
    case Variant::ultimate: return {.name = "ultimate", .size = {{9, 9}}, .line = 3, .small_boards = true};
  }
  return {};
}

/// Each variant's row, in the enum's order.
inline constexpr auto variant_facts = [] {
  constexpr std::size_t count = [] {
    std::size_t found = 0;
    while (!facts_of(static_cast<Variant>(found)).name.empty()) ++found;
    return found;
  }();
  std::array<Facts, count> rows;
  for (std::size_t index = 0; index < count; ++index) rows[index] = facts_of(static_cast<Variant>(index));
  return rows;
}();

constexpr auto names_of(Variant /*tag*/) {
  std::array<std::string_view, variant_facts.size()> names;
  std::ranges::transform(variant_facts, names.begin(), &Facts::name);
  return names;
}

}  // namespace tictactoe
