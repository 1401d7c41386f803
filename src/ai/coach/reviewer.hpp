#pragma once

#include "ai/coach/study.hpp"
#include "ai/driver/analyst.hpp"

namespace tictactoe {

/// Walks a game backwards, so that what is proven about each position serves the move that led to it. A proof
/// that reaches further than those after it is carried forwards again, and their moves are judged anew.
class Reviewer {
 public:
  /// It will judge up to `moves` of the last moves, into the end of `review`. In sharing out the budget it
  /// counts `spare` positions more.
  Reviewer(Driver& driver, const Position& end, Review& review, Budget budget, int moves, int spare);

  /// Judges the last move that is not judged yet.
  void step_back();
  /// Once all are judged: where a game was lost with no move to blame, doubts the one that cost the most.
  void blame_steepest_fall();
  /// Best play after the move judged last.
  std::vector<Cell> line() { return line_from(position_.after(game_[position_.move_count()])); }

 private:
  [[nodiscard]] Study& study_of(const Position& position) { return studies_[position.move_count() - first_]; }
  [[nodiscard]] double fair_share() const;

  void study_end();
  void study_move();
  void note(Analyst& analyst);
  void look_deeper(Analyst& analyst);
  void carry_forwards();
  void judge(const Position& position);
  [[nodiscard]] Explanation explain(const Position& position);
  std::vector<Cell> line_from(Position position);
  std::vector<Cell> best_line(const Position& position);

  Driver& driver_;
  Review& review_;
  Budget budget_;
  std::vector<Cell> game_;
  Position position_;
  int first_;  ///< The index of the first move to judge.
  int spare_;
  std::vector<Study> studies_;  ///< From the position before that move to the last.
  double last_chances_ = 0.5;   ///< X's, at the end.
  bool found_turning_point_ = false;
};

}  // namespace tictactoe
