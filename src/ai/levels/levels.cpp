#include "tictactoe/ai/levels.hpp"

#include "ai/coach/tactics.hpp"
#include "ai/levels/instinct.hpp"
#include "ai/levels/traps.hpp"

namespace tictactoe {
namespace {

/// A level below master.
struct Skill {
  bool takes_wins = false;
  double vigilance = 0;  ///< The chance that it notices a loss one move away.
  Taste taste = {};
  double diligence = 0;     ///< The chance that it searches before it moves,
  std::uint64_t nodes = 0;  ///< and how far.
};

/// In the order of Level.
constexpr std::array<Skill, 4> skills{{
    {},
    {.takes_wins = true, .vigilance = 0.5, .taste = {.caution = 0, .focus = 2}},
    {.takes_wins = true, .vigilance = 1, .taste = {.caution = 0.8, .focus = 8}},
    {.takes_wins = true,
     .vigilance = 1,
     .taste = {.caution = 0.9, .focus = 12},
     .diligence = 0.85,
     .nodes = 4000},
}};

/// Master looks for traps in a drawn game with up to this many moves to choose from, for this many nodes.
constexpr std::size_t most_trap_moves = 36;
constexpr std::uint64_t trap_nodes = 200'000;

/// The move or one of its mirror images, by the symmetries that leave every mark where it is.
Cell any_twin(const Position& position, Cell move, Random& random) {
  const Rules& rules = position.rules();
  const std::vector<Cell> cells = rules.cells();
  std::vector<Cell> twins;
  for (unsigned flips = 0; flips < (rules.columns() == rules.rows() ? 8U : 4U); ++flips) {
    const auto image = [&](Cell cell) {
      if ((flips & 1U) != 0) cell.column = rules.columns() - 1 - cell.column;
      if ((flips & 2U) != 0) cell.row = rules.rows() - 1 - cell.row;
      return (flips & 4U) != 0 ? Cell{cell.row, cell.column} : cell;
    };
    const auto unmoved = [&](Cell cell) { return position.at(cell) == Mark::none || image(cell) == cell; };
    if (std::ranges::all_of(cells, unmoved)) twins.push_back(image(move));
  }
  return random.pick(twins);
}

Cell master_move(Engine& engine, const Position& position, const Limits& limits, Random& random) {
  if (within_sight(position)) return random.pick(deepest_traps(position));
  const Allowance allowance(engine, limits);
  const MoveValue best = engine.best_move(position, limits);
  if (best.value.outcome == Outcome::draw && position.legal_moves().size() <= most_trap_moves) {
    return random.pick(
        nearest_traps(engine, position, best.move, Allowance(engine, allowance.share(0.5, trap_nodes))));
  }
  return any_twin(position, best.move, random);
}

/// The search's move, unless the first thought is proven to draw just as well.
Cell think_twice(Engine& engine, const Position& position, Cell thought, const Limits& limits,
                 Random& random) {
  const Allowance allowance(engine, limits, 2);
  const MoveValue best = engine.best_move(position, allowance.share(0.5));
  const Position next = position.after(thought);
  if (best.value.outcome == Outcome::draw && !next.over() &&
      engine.best_move(next, allowance.share(0.5)).value.outcome == Outcome::draw) {
    return thought;
  }
  return any_twin(position, best.move, random);
}

}  // namespace

Cell choose_move(Engine& engine, const Position& position, Level level, const Limits& limits,
                 Random& random) {
  if (level == Level::master) return master_move(engine, position, limits, random);

  const Skill& skill = skills.at(static_cast<std::size_t>(level));
  if (skill.takes_wins) {
    if (const std::vector<Cell> wins = winning_moves(position); !wins.empty()) return random.pick(wins);
  }
  const std::vector<Cell> moves =
      random.chance(skill.vigilance) ? careful_moves(position) : position.legal_moves();
  const Cell thought = pick_by_eye(position, moves, skill.taste, random);
  if (moves.size() == 1 || !random.chance(skill.diligence)) return thought;

  const Cell move =
      think_twice(engine, position, thought, Allowance(engine, limits).share(0.5, skill.nodes), random);
  return contains(moves, move) ? move : thought;
}

}  // namespace tictactoe
