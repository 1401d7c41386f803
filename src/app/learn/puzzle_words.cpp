#include "app/learn/puzzle_words.hpp"

#include "app/coach/wording.hpp"

namespace tictactoe {

Phrase aim_words(Aim aim) { return Phrase("aim", name(aim.goal)).with("count", aim.moves); }

Phrase task_words(const Puzzle& puzzle, bool begun, Viewpoint view) {
  const Mark side = puzzle.position.turn();
  std::string_view task = name(puzzle.aim.goal);
  if (!puzzle.certain) task = "defend";
  if (puzzle.aim.goal == Aim::Kind::win && puzzle.position.rules().facts().line_loses) task = "outlast";
  const Phrase words = between({"task", task}, side, view).with("count", puzzle.aim.moves);
  return (begun ? "task.go_on" : Phrase("task.side").with("mark", mark_name(side, view))) + words;
}

Phrase solved_words(const Puzzle& puzzle, Viewpoint view) {
  return between({"puzzle.solved", puzzle.certain ? name(puzzle.aim.goal) : "defend"}, puzzle.position.turn(),
                 view);
}

Phrase refutation_words(const Position& after, Aim aim, const Judgement& judgement, Viewpoint view) {
  const Mark side = opponent(after.turn());
  if (judgement.why) return explanation_words(*judgement.why, side, after.rules(), view);
  if (aim.goal != Aim::Kind::win) return between("puzzle.wrong.loses", side, view);
  if (after.over()) return "puzzle.wrong.drawn";
  return between(judgement.value.outcome == Outcome::draw ? "puzzle.wrong.draw" : "puzzle.wrong.late", side,
                 view)
      .with("reply", phrase(judgement.line.front()));
}

}  // namespace tictactoe
