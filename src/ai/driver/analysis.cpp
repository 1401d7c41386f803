#include "ai/driver/analysis.hpp"

#include "ai/driver/analyst.hpp"
#include "ai/driver/best_play.hpp"
#include "ai/driver/forced_move.hpp"

namespace tictactoe {
namespace {

constexpr std::size_t choice_count = 3;

Analysis of_finished(const Position& position) {
  return {.values = {}, .best = {}, .solved = true, .chances = 1 - chances_of(value_of_ending(position))};
}

}  // namespace

Analysis value_moves(Driver& driver, Position position, const Budget& budget) {
  if (position.over()) return of_finished(position);
  Analyst analyst(driver, position);
  analyst.glance(budget.part(0.4));
  analyst.find_best(budget);
  analyst.prove_all(budget);
  return analyst.analysis(0);
}

Analysis analyze_fully(Driver& driver, Position position, const Budget& budget, const Report& report) {
  if (position.over()) return of_finished(position);
  const Budget search = budget.part(0.98);  // The rest is for the line.
  Analyst analyst(driver, position, report);
  analyst.glance(search.part(0.4));
  analyst.find_best(search);
  analyst.prove_all(search.part(analyst.value().known() ? 0.95 : 0.5));
  analyst.rank_best(choice_count, search);

  Analysis analysis = analyst.analysis(choice_count);
  const Candidate& best = analyst.best();
  analysis.line = best.unknown() ? best.line : best_play(driver, position, {best.move, best.value}, budget);
  if (report && !best.unknown()) {
    Progress last = progress_of({best.move, best.value});
    last.line = analysis.line;
    report(last);
  }
  return analysis;
}

}  // namespace tictactoe
