#include "tictactoe/ai/levels.hpp"

#include "ai/driver/analysis.hpp"
#include "ai/driver/forced_move.hpp"
#include "ai/geometry.hpp"
#include "ai/levels/instinct.hpp"
#include "ai/levels/traps.hpp"

namespace tictactoe {
namespace {

/// A level below master.
struct Skill {
  bool takes_wins = false;
  double vigilance = 0;  ///< The chance that it notices a loss one move away.
  Style style = {};
  int sight = 0;  ///< It sees the wins and losses that come within this many plies.
};

/// In the order of Level.
constexpr std::array<Skill, 4> skills{{
    {},
    {.takes_wins = true, .vigilance = 0.5, .style = {.caution = 0, .focus = 2}},
    {.takes_wins = true, .vigilance = 1, .style = {.caution = 0.8, .focus = 5}},
    {.takes_wins = true, .vigilance = 1, .style = {.caution = 0.6, .focus = 24}, .sight = 7},
}};

/// The share of hard's moves that it plays in haste, as medium would.
constexpr double haste = 0.2;
constexpr std::uint64_t sight_nodes = 10'000;

/// Master looks for traps in a drawn game with up to this many moves to choose from, for this many nodes.
constexpr std::size_t most_trap_moves = 36;
constexpr std::uint64_t trap_nodes = 200'000;

Cell master_move(Engine& engine, const Position& position, const Limits& limits, Random& random) {
  if (fully_searchable(position)) return random.pick(deepest_traps(position));
  Driver& driver = engine.driver(position.rules());
  const Budget budget = driver.budget(limits);
  const MoveValue best = driver.best_move(position, budget, limits.report);
  if (best.value.outcome == Outcome::draw && position.legal_moves().size() <= most_trap_moves) {
    return random.pick(nearest_traps(driver, position, best.move, budget.part(0.5, trap_nodes)));
  }
  return random.pick(Symmetries(position).images(best.move));
}

/// The moves that fare best as far as one can see. What the engine proves beyond that, or merely prefers, is
/// ignored, so a stronger engine does not make a stronger level.
std::vector<Cell> look_ahead(Engine& engine, const Position& position, std::vector<Cell> moves, int sight,
                             const Limits& limits) {
  Driver& driver = engine.driver(position.rules());
  const Analysis analysis = value_moves(driver, position, driver.budget(limits).part(1, sight_nodes));
  const auto seen = [&](Cell move) {
    const Value value = analysis.value_of(move);
    return value.plies <= sight ? rank(value) : 0;
  };
  const int best = seen(std::ranges::max(moves, {}, seen));
  std::erase_if(moves, [&](Cell move) { return seen(move) < best; });
  const bool heeded = kit_for(position.rules()).hard_heeds_estimates;
  return heeded && analysis.best && contains(moves, *analysis.best) ? std::vector{*analysis.best} : moves;
}

}  // namespace

Cell choose_move(Engine& engine, const Position& position, Level level, const Limits& limits,
                 Random& random) {
  if (level == Level::master) return master_move(engine, position, limits, random);
  if (level == Level::hard && random.chance(haste)) level = Level::medium;

  const Skill& skill = skills.at(static_cast<std::size_t>(level));
  if (skill.takes_wins) {
    if (const std::vector<Cell> wins = winning_moves(position); !wins.empty()) return random.pick(wins);
  }
  std::vector<Cell> moves = random.chance(skill.vigilance) ? careful_moves(position) : position.legal_moves();
  if (moves.size() > 1 && skill.sight > 0) moves = look_ahead(engine, position, moves, skill.sight, limits);
  return pick_by_eye(position, moves, skill.style, random);
}

}  // namespace tictactoe
