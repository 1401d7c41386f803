#pragma once

#include "ai/geometry.hpp"

namespace tictactoe::misere {

/// How near each empty cell brings each side to a line. Sides are 0 and 1, and cells are indices.
class Dangers {
 public:
  /// The danger of a cell that makes a line.
  static constexpr int fatal = 1 << 16;

  explicit Dangers(const Position& position)
      : line_(position.rules().line()), cells_(position.rules().cell_count()) {
    const Rules& rules = position.rules();
    for_each_window(rules, [&](Cell first, Cell step) {
      const Span span{rules.index(first), rules.index(step)};
      for (int place = 0; place < line_; ++place) {
        cells_[span.first + place * span.step].spans.push_back(static_cast<int>(spans_.size()));
      }
      spans_.push_back(span);
      weigh(span, 1);
    });
    for (Cell cell : rules.cells()) {
      if (position.at(cell) == Mark::none) continue;
      mark(rules.index(cell), position.at(cell) == position.turn() ? 0 : 1, 1);
    }
  }

  /// Adds a mark, or with a `change` of -1 removes it.
  void mark(int cell, int side, int change) {
    cells_[cell].empty = change < 0;
    for (int index : cells_[cell].spans) {
      weigh(spans_[index], -1);
      spans_[index].marks[side] += change;
      weigh(spans_[index], 1);
    }
  }

  /// How much more the empty cells endanger the other side than this one.
  [[nodiscard]] int balance(int side) const {
    int sum = 0;
    for (const Square& square : cells_) sum += square.empty ? square.felt(1 - side) - square.felt(side) : 0;
    return sum;
  }

  /// The empty cells, each after its cost: the danger that it brings its taker and spares the other side.
  [[nodiscard]] std::vector<std::pair<int, int>> costs(int side) const {
    std::vector<std::pair<int, int>> list;
    list.reserve(cells_.size());
    for (int cell = 0; const Square& square : cells_) {
      if (square.empty) list.emplace_back(square.danger[side] + square.felt(1 - side), cell);
      ++cell;
    }
    return list;
  }

 private:
  /// No cell is worse than one that cannot be played.
  static constexpr int most_felt = 256;

  struct Span {
    int first = 0;
    int step = 0;
    std::array<int, 2> marks{};
  };

  struct Square {
    bool empty = true;
    std::array<int, 2> danger{};
    std::vector<int> spans;

    [[nodiscard]] int felt(int side) const { return std::min(danger[side], most_felt); }
  };

  void weigh(const Span& span, int sign) {
    constexpr std::array<int, Rules::max_line + 1> by_missing{0, fatal, 48, 16, 6, 2, 1};
    for (int side : {0, 1}) {
      if (span.marks[1 - side] > 0) continue;
      const int danger = sign * by_missing[line_ - span.marks[side]];
      for (int place = 0; place < line_; ++place) {
        cells_[span.first + place * span.step].danger[side] += danger;
      }
    }
  }

  int line_;
  std::vector<Square> cells_;
  std::vector<Span> spans_;
};

}  // namespace tictactoe::misere
