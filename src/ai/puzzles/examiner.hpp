#pragma once

#include "ai/driver/driver.hpp"
#include "ai/puzzles/mate_search.hpp"
#include "tictactoe/ai/puzzle.hpp"

namespace tictactoe {

/// A move that is proven to lose, and how many moves the opponent then needs at most.
struct Loss {
  Cell move;
  int moves = 0;
};

/// Proves the puzzle in an unfinished position. Each finds nothing if the budget runs out first.
class Examiner {
 public:
  Examiner(Engine& engine, const Rules& rules)
      : engine_(engine), driver_(engine.driver(rules)), mates_(make_mate_search(rules)) {}

  [[nodiscard]] Budget budget(std::uint64_t nodes, const std::stop_token& stop) const {
    return driver_.budget({Limits::any_time, nodes, stop});
  }
  [[nodiscard]] MateSearch& mates() const { return *mates_; }

  /// A win whose length lies in this range.
  std::optional<Puzzle> win(const Position& position, int fewest, int most, Budget& budget);
  /// The same where the length is known.
  std::optional<Puzzle> win_in(const Position& position, int moves, Budget& budget);
  /// Some moves lose, a few do not, and none is known to win.
  std::optional<Puzzle> save(const Position& position, bool certain, Budget& budget);
  /// For a drawn game that is small enough to solve. The line is master's play to the end.
  Puzzle draw(const Position& position, Random& random, const Budget& budget);

 private:
  Value value_of(const Position& position, Cell move, const Budget& budget);
  Puzzle finish_save(Puzzle puzzle, const std::vector<Loss>& losses, Budget& budget);

  Engine& engine_;
  Driver& driver_;
  std::unique_ptr<MateSearch> mates_;
};

}  // namespace tictactoe
