#pragma once

#include "ai/coach/study.hpp"
#include "ai/driver/driver.hpp"

namespace tictactoe {

/// The studies of a game's last positions, and the judgements that follow from them. A position is one of the
/// game's, and an index is a number of moves from its start.
class Story {
 public:
  Story(Driver& driver, const Position& end, int moves)
      : driver_(driver),
        game_(end.moves()),
        first_(end.move_count() - moves),
        last_turn_(end.turn()),
        studies_(moves + 1) {}

  [[nodiscard]] int first() const { return first_; }
  [[nodiscard]] int last() const { return static_cast<int>(game_.size()); }
  [[nodiscard]] Cell move(int index) const { return game_[index]; }
  Study& operator[](int index) { return studies_[index - first_]; }
  const Study& operator[](int index) const { return studies_[index - first_]; }
  /// A side's chances in the last position.
  [[nodiscard]] double last_chances(Mark side) const {
    return side == last_turn_ ? studies_.back().best.chances : 1 - studies_.back().best.chances;
  }

  /// Of the move that was played from a position. `budget` is for its lines.
  [[nodiscard]] Judgement judge(const Position& position, const Budget& budget) const;
  /// Best play from a position. It follows the game for as long as a proof rests on the game's moves.
  [[nodiscard]] std::vector<Cell> line_from(Position position, const Budget& budget) const;
  /// Where a side lost by degrees, with no move to blame since it was last ahead: the move that cost it most.
  [[nodiscard]] std::optional<int> steepest_fall(Mark side) const;

 private:
  [[nodiscard]] Explanation explain(const Position& position) const;
  [[nodiscard]] std::vector<Cell> best_line(const Position& position, const Budget& budget) const;

  Driver& driver_;
  std::vector<Cell> game_;
  int first_;
  Mark last_turn_;
  std::vector<Study> studies_;
};

}  // namespace tictactoe
