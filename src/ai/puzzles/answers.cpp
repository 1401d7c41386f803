#include "ai/driver/forced_move.hpp"
#include "ai/puzzles/examiner.hpp"
#include "tictactoe/ai/levels.hpp"

// What the engine says to a position that it is given, and to the moves tried in a puzzle.

namespace tictactoe {
namespace {

constexpr std::uint64_t posing_nodes = 4'000'000;
constexpr std::uint64_t glance_nodes = 100'000;
/// A wrong move's loss in up to so many moves, or win in up to so many more, needs no analysis.
constexpr int short_loss = 3;
constexpr int little_slower = 2;

Judgement losing(const Position& after, Value value, std::vector<Cell> line) {
  const Position earlier = after.rewound(after.move_count() - 1);
  const MoveValue played{after.moves().back(), value};
  Mistake mistake{Play(earlier, played), played, std::nullopt};
  if (!line.empty()) mistake.refutation = {line.front(), {Outcome::win, value.plies - 1}};
  return {
      .verdict = Verdict::mistake, .value = value, .why = explain_mistake(mistake), .line = std::move(line)};
}

std::optional<Judgement> at_a_glance(MateSearch& mates, const Position& after, Aim aim, Budget budget) {
  const Mark other = after.turn();
  if (const auto moves = mates.shortest(after, other, short_loss, budget)) {
    const std::vector<Cell> line = mates.best_line(after, other, *moves, budget);
    if (!budget.spent()) return losing(after, {Outcome::loss, static_cast<int>(line.size()) + 1}, line);
  }
  const int most = aim.moves - 1 + little_slower;
  const auto moves =
      aim.goal == Aim::Kind::win ? mates.shortest(after, opponent(other), most, budget) : std::nullopt;
  if (!moves || budget.spent()) return std::nullopt;
  const int plies = 2 * *moves + (after.rules().facts().line_loses ? 2 : 1);
  return Judgement{.value = {Outcome::win, plies}};
}

}  // namespace

std::optional<Puzzle> pose_puzzle(Engine& engine, const Position& position, const std::stop_token& stop) {
  if (position.over()) return std::nullopt;
  Examiner examiner(engine, position.rules());
  Budget for_saves = examiner.budget(posing_nodes / 4, stop);
  std::optional<Puzzle> save = examiner.save(position, 0, Rules::max_cells, Rigour::unrefuted, for_saves);
  if (save && save->certain) return save;
  Budget for_wins = examiner.budget(posing_nodes, stop);
  const auto win = examiner.win(position, 1, Aim::most_moves, for_wins);
  return win ? win : save;
}

Sequel defend_puzzle(Engine& engine, const Position& after, Aim aim, Random& random,
                     const std::stop_token& stop) {
  Examiner examiner(engine, after.rules());
  Budget budget = examiner.budget(Limits::most_nodes, stop);
  const bool winning = aim.goal == Aim::Kind::win;
  const Cell defence = winning
                           ? examiner.mates().best_move(after, opponent(after.turn()), aim.moves - 1, budget)
                           : choose_move(engine, after, Level::master, {}, random);
  const Position next = after.after(defence);
  if (next.over()) return {defence, std::nullopt};
  return {defence, winning ? examiner.win_in(next, aim.moves - 1, budget) : examiner.draw(next, budget)};
}

Judgement refute_attempt(Engine& engine, const Position& after, Aim aim, const Limits& limits) {
  if (after.over()) {
    const Value value = value_of_ending(after);
    return value.outcome == Outcome::loss ? losing(after, value, {}) : Judgement{.value = value};
  }
  const Examiner examiner(engine, after.rules());
  MateSearch& mates = examiner.mates();
  if (auto judgement = at_a_glance(mates, after, aim, examiner.budget(glance_nodes, limits.stop)))
    return *judgement;

  const Analysis analysis = engine.analyze(after, limits);
  const Cell best = analysis.best.value_or(Cell());
  const Value value = before(analysis.value_of(best));
  std::vector<Cell> line = analysis.line.empty() ? std::vector{best} : analysis.line;
  if (value.outcome == Outcome::loss) return losing(after, value, line);
  if (value.outcome == Outcome::win) return {.value = value};
  if (value.outcome == Outcome::unknown) line.resize(1);  // The rest is a guess,
  Budget budget = examiner.budget(Limits::most_nodes, limits.stop);
  const Mark side = opponent(after.turn());
  if (aim.goal == Aim::Kind::win && mates.wins(after.after(best), side, aim.moves - 1, budget)) {
    line = {mates.best_move(after, side, aim.moves, budget)};  // and so may its first move be.
  }
  return {.value = value, .line = line};
}

}  // namespace tictactoe
