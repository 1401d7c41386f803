#pragma once

#include <vector>

#include "tictactoe/core/position.hpp"

namespace tictactoe {

/// A move list with a cursor: the moves before the cursor are played, those after it can be redone.
class Game {
 public:
  explicit Game(Position position = Position()) : moves_(position.moves()), position_(std::move(position)) {}

  [[nodiscard]] const Position& position() const { return position_; }
  [[nodiscard]] const Rules& rules() const { return position_.rules(); }
  /// Every move, the undone ones too.
  [[nodiscard]] const std::vector<Cell>& moves() const { return moves_; }
  [[nodiscard]] int length() const { return static_cast<int>(moves_.size()); }
  [[nodiscard]] int cursor() const { return position_.move_count(); }

  /// Plays a legal move at the cursor and forgets the undone ones.
  void play(Cell cell);
  /// Moves the cursor, stopping at either end.
  void seek(int target);

 private:
  std::vector<Cell> moves_;
  Position position_;
};

}  // namespace tictactoe
