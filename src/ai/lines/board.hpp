#pragma once

#include <vector>

#include "ai/lines/patterns.hpp"
#include "ai/lines/spots.hpp"
#include "tictactoe/core/position.hpp"

namespace tictactoe::lines {

/// 0 for X and 1 for O.
using Side = int;

/// What a mark makes along all four lines together, weakest first.
enum class ThreatKind : std::uint8_t {
  none,
  open_three,
  double_three,
  four,
  four_plus,    ///< A four and a three that is not open.
  four_three,   ///< A four and an open three.
  double_four,  ///< Two ways to a five, on one line or two.
  five
};

/// A cell's eight shapes, a byte each: X's in the four directions, then O's. A taken cell has none.
using Shapes = std::uint64_t;

/// Whether a cell shares a window with a mark.
constexpr bool is_active(Shapes shapes) {
  constexpr Shapes each_byte = 0x0101010101010101;
  return ((shapes + each_byte * (0x80 - Pattern::first_marked_shape)) & each_byte * 0x80) != 0;
}

/// A position that knows, move by move, what each empty cell offers each side.
class Board {
 public:
  explicit Board(const Rules& rules);

  /// Becomes `position`, at a cost that grows with the difference. No move may be waiting for undo().
  void set_up(const Position& position);
  void play(Spot spot);
  /// The mover gives up its turn, as no rule allows, to see what the waiter threatens.
  void pass();
  /// Takes back a move or a pass.
  void undo();

  [[nodiscard]] const Rules& rules() const { return rules_; }
  [[nodiscard]] int size() const { return size_; }
  [[nodiscard]] Cell cell(Spot spot) const { return cells_[spot]; }
  [[nodiscard]] Side mover() const { return now_.mover; }
  [[nodiscard]] Side waiter() const { return 1 - now_.mover; }
  /// The latest move for 0, the one before for 1; no_spot where unknown.
  [[nodiscard]] Spot recent(int age) const { return now_.recent[age]; }
  [[nodiscard]] std::uint64_t key() const { return now_.key; }
  [[nodiscard]] std::uint64_t key_after(Spot spot) const;
  [[nodiscard]] std::uint64_t key_after_pass() const;
  /// The bits that a mark flips in the key.
  [[nodiscard]] static std::uint64_t key_of(Side side, Spot spot);

  [[nodiscard]] bool is_empty(Spot spot) const { return marks_[spot] == Mark::none; }
  [[nodiscard]] Shapes shapes(Spot spot) const { return shapes_[spot]; }
  [[nodiscard]] ThreatKind threat(Side side, Spot spot) const { return threats_[side][spot]; }
  /// Whether a mark there makes a three, open or not, or more.
  [[nodiscard]] bool makes_three(Side side, Spot spot) const {
    return (runs_[spot] & 0xffffU << 16 * side) != 0;
  }
  /// Whether some cell offers `side` this threat or a stronger one.
  [[nodiscard]] bool has(Side side, ThreatKind least) const {
    return now_.tallies[side] >= tally_unit(least);
  }
  [[nodiscard]] int count(Side side, ThreatKind threat) const {
    return static_cast<int>(now_.tallies[side] / tally_unit(threat) % (1U << tally_bits));
  }
  /// The cells that offer `side` this threat or a stronger one.
  [[nodiscard]] Spots spots(Side side, ThreatKind least) const;
  /// Where `side` could make a five by way of a mark on the empty `spot`.
  [[nodiscard]] Spots completions(Side side, Spot spot) const;
  /// Whether two cells are on one line and near enough to be in one five.
  [[nodiscard]] bool aligned(Spot a, Spot b) const;
  /// Whether either side has a window left.
  [[nodiscard]] bool winnable() const;

 private:
  static constexpr int tally_bits = 9;
  static constexpr int lines_per_direction = 2 * Rules::max_side;

  /// All that undo() restores by copying.
  struct Summary {
    std::uint64_t key = ~0ULL;               ///< Not 0, which the tables keep for an unused entry.
    std::array<std::uint64_t, 2> tallies{};  ///< How many cells offer each threat, in `tally_bits` each.
    std::array<Spot, 2> recent{no_spot, no_spot};
    Side mover = 0;
    int changes = 0;
  };
  /// A cell as it was before a move.
  struct Change {
    Shapes shapes;
    std::uint32_t runs;
    std::int16_t spot;
    std::array<ThreatKind, 2> threats;
  };
  /// The part of the summary that each cell's change touches, apart so that it can stay in registers.
  struct Revision {
    Change* next;
    std::array<std::uint64_t, 2> tallies;
  };
  /// Where a cell lies on its line in one direction.
  struct Slot {
    std::uint8_t line;
    std::uint8_t place;
  };

  static constexpr std::uint64_t tally_unit(ThreatKind threat) {
    return (1ULL << tally_bits * static_cast<int>(threat)) >> tally_bits;
  }

  void toggle(Spot spot, Side side);
  void read_around(Spot spot);
  void read(Revision& revision, Spot spot, int direction, std::uint64_t line, int place);
  void revise(Revision& revision, Spot spot, Shapes shapes, std::uint32_t runs);
  void reread(Spot spot);

  Rules rules_;
  int size_;
  Patterns patterns_;
  std::array<int, 4> steps_{};
  std::array<Cell, Rules::max_cells> cells_{};
  std::array<std::array<Slot, 4>, Rules::max_cells> slots_{};

  std::array<Mark, Rules::max_cells> marks_{};
  std::array<std::uint64_t, 4 * lines_per_direction> lines_{};
  std::array<Shapes, Rules::max_cells> shapes_{};
  std::array<std::uint32_t, Rules::max_cells> runs_{};  ///< Three bits a direction; O's in the upper half.
  std::array<std::array<ThreatKind, Rules::max_cells>, 2> threats_{};
  Summary now_;
  std::vector<Summary> past_;
  std::vector<Change> changes_;
};

}  // namespace tictactoe::lines
