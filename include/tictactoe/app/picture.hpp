#pragma once

#include <optional>
#include <vector>

#include "tictactoe/core/position.hpp"

namespace tictactoe {

/// A square of cells.
struct Area {
  Cell corner;
  int span = 1;

  [[nodiscard]] bool contains(Cell cell) const {
    const Cell offset = cell - corner;
    return std::min(offset.column, offset.row) >= 0 && std::max(offset.column, offset.row) < span;
  }
  friend bool operator==(Area, Area) = default;
};

enum class Presence : std::uint8_t {
  solid,
  leaving,  ///< It goes with its owner's next move.
  spent,    ///< It no longer counts by itself.
};

struct Figure {
  Area area;
  Mark mark = Mark::x;
  Presence presence = Presence::solid;
  int number = 0;  ///< The move that made it, from one; zero if it was set up.
};

/// A position as something to draw, so that neither the window nor the terminal needs to know the rules.
struct Picture {
  BoardSize size;
  int group = 1;                ///< Heavier rules part the cells into groups this wide.
  std::vector<Figure> figures;  ///< Those that span several cells come last.
  std::vector<Area> playable;   ///< Where play must go, if that is not simply any empty cell.
  Mark turn = Mark::x;
  std::optional<Cell> last_move;
  std::vector<Line> final_lines;
  bool lines_lose = false;
};

Picture picture_of(const Position& position);

/// Where a legal move would confine the reply; empty if the rules confine nothing.
std::vector<Area> playable_after(const Position& position, Cell move);

}  // namespace tictactoe
