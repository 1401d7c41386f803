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

/// In a drawn or lost game, master compares up to this many moves, for this many nodes.
constexpr std::size_t most_trap_moves = 36;
constexpr std::uint64_t trap_nodes = 200'000;

/// Master expects its opponent to err first, if the game leaves room for it.
constexpr double contempt = 0.7;

/// The widest gap between two moves' estimates, as a logarithm of odds, that master's whim can bridge. It
/// halves in the first ten moves, since by then games have parted and a move counts for more.
double whim(const Position& position) { return 0.2 * 10 / (10 + position.move_count()); }

std::vector<double> random_leanings(const Position& position, Random& random) {
  std::vector<double> leanings(position.rules().cell_count());
  for (double& leaning : leanings) leaning = (random.fraction() - 0.5) * whim(position);
  return leanings;
}

/// The moves that lose exactly as slowly as the best; only that one if some length is in doubt.
std::vector<Cell> slowest_losses(const Analysis& analysis, Cell best) {
  if (!analysis.solved) return {best};
  std::vector<Cell> moves;
  for (const auto& [move, value] : analysis.values) {
    if (value == analysis.value_of(*analysis.best)) moves.push_back(move);
  }
  return moves;
}

Cell master_move(Engine& engine, const Position& position, const Limits& limits, Random& random) {
  if (fully_searchable(position)) return random.pick(deepest_traps(position));
  Driver& driver = engine.driver(position.rules());
  const Budget budget = driver.budget(limits);
  auto [best, value] = driver.best_move(
      position, budget, {.leanings = random_leanings(position, random), .contempt = contempt});
  if (position.legal_moves().size() <= most_trap_moves) {
    const Budget rest = budget.part(0.5, trap_nodes);
    if (value.outcome == Outcome::draw) return random.pick(nearest_traps(driver, position, best, rest));
    if (value.outcome == Outcome::loss)
      best = random.pick(slowest_losses(value_moves(driver, position, rest), best));
  }
  return random.pick(Symmetries(position).images(best));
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
