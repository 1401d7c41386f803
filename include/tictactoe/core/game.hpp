#pragma once

#include <vector>

#include "tictactoe/core/position.hpp"

namespace tictactoe {

/// A start position and a tree of moves, with a cursor. A node's first child continues its line, and the
/// others begin variations. Undo, redo, retry and exploring are all walks in the tree.
class Game {
 public:
  /// A run of moves that leaves the branch before it, or the start, after `ply` moves.
  struct Branch {
    int ply = 0;
    std::vector<Cell> moves;

    friend bool operator==(const Branch&, const Branch&) = default;
  };

  /// The position's moves become the main line, with the cursor at its end.
  explicit Game(Position position = Position());

  /// At the cursor.
  [[nodiscard]] const Position& position() const { return position_; }
  [[nodiscard]] const Rules& rules() const { return position_.rules(); }
  /// How many moves lead to the cursor.
  [[nodiscard]] int cursor() const { return position_.move_count(); }
  /// The line through the cursor, from the start to its end.
  [[nodiscard]] std::vector<Cell> moves() const;
  [[nodiscard]] int length() const { return static_cast<int>(moves().size()); }
  /// The position at the end of the main line.
  [[nodiscard]] Position end() const;
  /// How many of the moves that lead to the cursor are the main line's.
  [[nodiscard]] int shared_moves() const;
  /// The moves that have been tried at the cursor, the one that continues its line first.
  [[nodiscard]] std::vector<Cell> continuations() const;
  /// The whole tree, depth first, so the main line leads. Replaying each after seek(ply) builds it again.
  [[nodiscard]] std::vector<Branch> branches() const;

  /// Plays a legal move. A new one ends the line, or else begins a variation.
  void play(Cell cell);
  /// Moves the cursor along its line, stopping at either end.
  void seek(int ply);
  /// Makes the line through the cursor the main line.
  void promote();

 private:
  struct Node {
    Cell move;
    int parent = 0;
    std::vector<int> children = {};
  };

  [[nodiscard]] bool begins_variation(int node) const {
    return nodes_[nodes_[node].parent].children[0] != node;
  }
  void add(Cell cell);

  std::vector<Node> nodes_{1};  ///< The first is the start.
  int node_ = 0;
  Position position_;
};

}  // namespace tictactoe
