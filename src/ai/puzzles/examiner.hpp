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

/// What is asked of the solutions to a save.
enum class Rigour : std::uint8_t {
  unrefuted,  ///< None is proven to lose.
  clear,      ///< Besides, they are few, and none only puts the danger off.
  certain,    ///< They are few, and each is proven to draw.
};

/// Proves the puzzle in an unfinished position. Each finds nothing if the budget runs out first.
class Examiner {
 public:
  Examiner(Engine& engine, const Rules& rules)
      : driver_(engine.driver(rules)), mates_(make_mate_search(rules)) {}

  [[nodiscard]] Budget budget(std::uint64_t nodes, const std::stop_token& stop) const {
    return driver_.budget({Limits::any_time, nodes, stop});
  }
  [[nodiscard]] MateSearch& mates() const { return *mates_; }

  /// A win whose length lies in this range.
  std::optional<Puzzle> win(const Position& position, int fewest, int most, Budget& budget);
  /// The same where the length is known.
  std::optional<Puzzle> win_in(const Position& position, int moves, Budget& budget);
  /// Some moves lose, a few do not, and none is known to win. On all but a tiny board it spares the proofs
  /// where the losses look shorter than `fewest`.
  std::optional<Puzzle> save(const Position& position, int fewest, int most, Rigour rigour, Budget& budget);
  /// For a drawn game that is small enough to solve. The line runs to its end.
  Puzzle draw(const Position& position, const Budget& budget);

 private:
  struct Sifted {
    std::vector<Loss> losses;
    std::vector<Cell> escapes;
  };

  /// The moves that soon lose, and the rest. Nothing if those are too many, or a loss is longer than `most`.
  std::optional<Sifted> sift(const Position& position, int most, Budget& budget);
  Value value_of(const Position& position, Cell move, const Budget& budget);
  Puzzle finish_save(Puzzle puzzle, const std::vector<Loss>& losses, Budget& budget);

  Driver& driver_;
  std::unique_ptr<MateSearch> mates_;
};

}  // namespace tictactoe
