#pragma once

#include <optional>
#include <span>
#include <vector>

#include "tictactoe/core/rules.hpp"

namespace tictactoe {

enum class Status : std::uint8_t { playing, x_won, o_won, draw };

constexpr auto names_of(Status /*tag*/) {
  return std::to_array<std::string_view>({"playing", "x_won", "o_won", "draw"});
}

constexpr Status won_by(Mark mark) { return mark == Mark::x ? Status::x_won : Status::o_won; }

constexpr Mark winner(Status status) {
  if (status == Status::x_won) return Mark::x;
  return status == Status::o_won ? Mark::o : Mark::none;
}

/// Why a move cannot be played.
enum class Refusal : std::uint8_t { game_over, off_board, taken, closed_board, wrong_board };

constexpr auto names_of(Refusal /*tag*/) {
  return std::to_array<std::string_view>({"game_over", "off_board", "taken", "closed_board", "wrong_board"});
}

// Ultimate's small boards are named like the cells of a 3x3 board.
constexpr Cell small_board_of(Cell cell) { return {cell.column / 3, cell.row / 3}; }
constexpr Cell place_in_small_board(Cell cell) { return {cell.column % 3, cell.row % 3}; }

/// Marks that stand on the board before the first move, and who makes that.
struct Setup {
  std::vector<Cell> x = {};
  std::vector<Cell> o = {};
  Mark turn = Mark::x;

  std::vector<Cell>& of(Mark side) { return side == Mark::x ? x : o; }

  friend bool operator==(const Setup&, const Setup&) = default;
};

/// The board after some moves from a start position, under any rules.
class Position {
 public:
  /// In the vanishing game a mark stays for this many moves, which therefore describe the whole position.
  static constexpr int vanishing_moves = 6;

  explicit Position(const Rules& rules = {}) : rules_(rules) {}
  /// For rules under which order does not matter. The cells are distinct and on the board. They are not
  /// part of moves(), and end nothing but a full board.
  Position(const Rules& rules, const Setup& setup);

  /// In reading order. It equals Setup() where the game began as usual.
  [[nodiscard]] Setup setup() const;
  [[nodiscard]] const Rules& rules() const { return rules_; }
  [[nodiscard]] const std::vector<Cell>& moves() const { return moves_; }
  [[nodiscard]] int move_count() const { return static_cast<int>(moves_.size()); }
  [[nodiscard]] int mark_count() const { return mark_count_; }
  [[nodiscard]] Mark at(Cell cell) const { return marks_[rules_.index(cell)]; }
  /// Who makes the move with this index, counted from zero.
  [[nodiscard]] Mark mover(int index) const { return index % 2 == 0 ? first_ : opponent(first_); }
  [[nodiscard]] Mark turn() const { return mover(move_count()); }
  [[nodiscard]] Status status() const { return status_; }
  [[nodiscard]] bool over() const { return status_ != Status::playing; }

  [[nodiscard]] std::optional<Refusal> refusal(Cell cell) const;
  /// In reading order; none once the game is over.
  [[nodiscard]] std::vector<Cell> legal_moves() const;

  /// Plays a legal move.
  void play(Cell cell);
  /// Takes back the last move.
  void undo();
  [[nodiscard]] Position after(Cell cell) const;

  /// As it stood after so many of its moves.
  [[nodiscard]] Position rewound(int move_count) const;

  /// The whole runs through a marked cell that are lines.
  [[nodiscard]] std::vector<Line> lines_through(Cell cell) const;
  /// The whole runs that ended the game. In Ultimate they join the centres of small boards.
  [[nodiscard]] std::vector<Line> final_lines() const;

  /// Vanishing: the mark that goes with this side's next move.
  [[nodiscard]] std::optional<Cell> next_to_vanish(Mark side) const;
  /// Ultimate: how a small board stands.
  [[nodiscard]] Status small_board(Cell board) const { return small_boards_[board.row * 3 + board.column]; }
  /// Ultimate: the small board that must be played in, unless the choice is free.
  [[nodiscard]] std::optional<Cell> required_board() const;

  friend bool operator==(const Position&, const Position&) = default;

 private:
  /// Vanishing: a number that stands for the marks, their ages and the turn, and the move count then.
  using Occurrence = std::pair<int, int>;

  void put(Cell cell, Mark mark);
  [[nodiscard]] Status judge() const;
  [[nodiscard]] Status judge_small_board(Cell board) const;
  [[nodiscard]] bool no_move_left() const;
  [[nodiscard]] bool third_occurrence() const;
  [[nodiscard]] std::optional<Occurrence> occurrence() const;

  Rules rules_;
  std::array<Mark, Rules::max_cells> marks_{};
  std::array<Status, 9> small_boards_{};
  std::vector<Cell> moves_;
  std::vector<Occurrence> occurrences_;  ///< Sorted.
  int mark_count_ = 0;
  Mark first_ = Mark::x;
  Status status_ = Status::playing;
};

}  // namespace tictactoe
