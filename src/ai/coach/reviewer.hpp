#pragma once

#include "ai/coach/story.hpp"
#include "ai/driver/analyst.hpp"

namespace tictactoe {

/// Walks a game backwards, so that what is proven about each position serves the move that led to it. A proof
/// that reaches further than those after it is carried forwards again, and their moves are judged anew.
class Reviewer {
 public:
  /// It will judge up to `moves` of the last moves, into the end of `review`. In sharing out the budget it
  /// counts `spare` positions more, at least two.
  Reviewer(Driver& driver, const Position& end, Review& review, Budget budget, int moves, int spare);

  /// Judges the last move that is not judged yet.
  void step_back();
  /// Once all are judged: where a game was lost with no move to blame, doubts the one that cost the most.
  void doubt_steepest_fall();
  /// Best play after the move judged last.
  [[nodiscard]] std::vector<Cell> line() const {
    return story_.line_from(position_.after(story_.move(index())), budget_);
  }

 private:
  [[nodiscard]] int index() const { return position_.move_count(); }
  /// So many fair shares of what is left.
  [[nodiscard]] Budget shares(double count) const;

  void study_position();
  void note(Analyst& analyst);
  void look_deeper(Analyst& analyst);
  bool carry_forwards();
  void judge();

  Driver& driver_;
  Review& review_;
  Budget budget_;
  int spare_;
  Position position_;
  Story story_;
  bool found_turning_point_ = false;
};

}  // namespace tictactoe
