#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "tictactoe/ai/limits.hpp"
#include "tictactoe/ai/value.hpp"
#include "tictactoe/core/position.hpp"

namespace tictactoe {

class Driver;

struct MoveValue {
  Cell move;
  Value value;
};

/// One of the best moves.
struct Choice {
  Cell move;
  Value value;
  double chances = 0.5;  ///< The mover's, as in Analysis.
};

struct Analysis {
  std::vector<MoveValue> values;  ///< Every legal move, in reading order.
  std::optional<Cell> best;       ///< Absent once the game is over.
  bool solved = false;            ///< Every value is known and every length is exact.
  /// Best play by both sides, from `best` on. After a proven win or loss it runs to the end of the game.
  std::vector<Cell> line = {};
  /// The side to move's expected score: 0, 0.5 or 1 where proven, and otherwise an estimate, never 0 or 1.
  double chances = 0.5;
  std::vector<Choice> choices = {};  ///< Up to three of the best moves, `best` first.

  [[nodiscard]] Value value_of(Cell move) const;
};

/// The search, for every board and variant. It keeps its tables from one question to the next and
/// allocates none before it needs them. One thread uses it at a time.
class Engine {
 public:
  static constexpr std::size_t default_memory = 48U << 20U;

  /// `memory` bounds all its tables together, in bytes.
  explicit Engine(std::size_t memory = default_memory);
  ~Engine();

  /// Proves what it can about every move, and names the best. Returns early once all is solved.
  Analysis analyze(const Position& position, const Limits& limits);
  /// The strongest move in an unfinished game, with its value where proven; a forced one comes at once.
  MoveValue best_move(const Position& position, const Limits& limits);
  /// Frees the tables, so that the next answers owe nothing to earlier questions.
  void forget();
  /// Nodes searched since construction.
  [[nodiscard]] std::uint64_t nodes() const { return nodes_; }
  /// The searches behind these answers, for the levels and the review. It lasts until the rules change.
  Driver& driver(const Rules& rules);

 private:
  std::size_t memory_;
  std::uint64_t nodes_ = 0;
  std::unique_ptr<Driver> driver_;
};

}  // namespace tictactoe
