#include "tune/games.hpp"

#include <cmath>
#include <istream>
#include <ostream>

#include "ai/lines/tactics.hpp"

namespace tictactoe::tune {
namespace {

using namespace lines;

constexpr std::size_t table_memory = 8U << 20U;
constexpr int glance_nodes = 60;
constexpr int balanced_score = 200;
/// Games this long are nearly all drawn, and teach little for their cost.
constexpr int longest_game = 130;

ScoredMove think(PvSearch& search, int nodes) {
  std::uint64_t counter = 0;
  Budget budget(Limits::of_nodes(nodes), counter);
  return search.best_move(budget);
}

/// Draws a move by the policy, flattened so that weak moves come up too.
Spot plausible_move(const Board& board, const Weights& weights, Random& random) {
  constexpr double temperature = 1.6 * weight_unit;
  Evaluator evaluator(board, weights);
  const Spots moves = candidates(board);
  const auto policy = evaluator.policy(moves);
  Spot best = no_spot;
  double highest = -HUGE_VAL;
  for (int index = 0; index < moves.size(); ++index) {
    const double draw = policy[index] / temperature - std::log(-std::log(random.fraction()));
    if (best == no_spot || draw > highest) best = moves[index];
    highest = std::max(highest, draw);
  }
  return best;
}

Playout scatter_marks(int side, bool exact, Random& random) {
  Playout opening{side, exact, 0.5, {}};
  const Rules rules = opening.rules();
  const Cell middle{random.below(side), random.below(side)};
  const int spread = 2 + random.below(4);
  const auto offset = [&] { return random.below(2 * spread + 1) - spread; };
  for (const int count = 2 + random.below(7); std::ssize(opening.turns) < count;) {
    const Cell cell = middle + Cell{offset(), offset()};
    if (!rules.contains(cell) || std::ranges::count(opening.turns, rules.index(cell), &Turn::played) > 0)
      continue;
    opening.turns.push_back({rules.index(cell), {}});
  }
  return opening;
}

}  // namespace

std::ostream& operator<<(std::ostream& out, const Playout& game) {
  out << game.side << ' ' << game.exact << ' ' << game.result << ' ' << game.turns.size();
  for (const Turn& turn : game.turns)
    out << ' ' << turn.played << ' ' << turn.found.move << ' ' << turn.found.score;
  return out << '\n';
}

std::istream& operator>>(std::istream& in, Playout& game) {
  std::size_t length = 0;
  in >> game.side >> game.exact >> game.result >> length;
  game.turns.resize(std::min<std::size_t>(length, Rules::max_cells));
  for (Turn& turn : game.turns) in >> turn.played >> turn.found.move >> turn.found.score;
  return in;
}

Playout random_opening(const Player& judge, Random& random) {
  // Mostly on the usual boards. Others keep the network from relying on the size.
  const int side = random.chance(0.6) ? 15 : random.chance(0.6) ? 20 : 9 + random.below(12);
  while (true) {
    Playout opening = scatter_marks(side, judge.exact, random);
    Board board(opening.rules());
    for (const Turn& turn : opening.turns) board.play(turn.played);
    if (board.has(board.waiter(), ThreatKind::double_four)) continue;
    PvSearch search(board, table_memory, judge.networks.lines, judge.selectivity);
    if (std::abs(think(search, glance_nodes).score) > 2 * balanced_score) continue;
    if (std::abs(think(search, judge.nodes / 2).score) <= balanced_score) return opening;
  }
}

Playout play_out(Playout game, const Player& x, const Player& o, double whim, Random& random) {
  Board board(game.rules());
  for (const Turn& turn : game.turns) board.play(turn.played);
  std::array searches{PvSearch(board, table_memory, x.networks.lines, x.selectivity),
                      PvSearch(board, table_memory, o.networks.lines, o.selectivity)};
  bool resigned = false;  // A game ends as soon as both players see who wins.
  while (board.winnable() && std::ssize(game.turns) < longest_game) {
    const Side mover = board.mover();
    const Player& player = mover == 0 ? x : o;
    const ScoredMove found = think(searches[mover], player.nodes);
    if (board.has(mover, ThreatKind::five) || (resigned && found.score > sure_score)) {
      game.result = mover == 0 ? 1 : 0;
      break;
    }
    resigned = found.score < -sure_score;
    const bool forced = board.has(board.waiter(), ThreatKind::five) || candidates(board).size() == 1;
    const Spot move =
        !forced && random.chance(whim) ? plausible_move(board, player.networks.lines, random) : found.move;
    game.turns.push_back({move, forced ? ScoredMove{} : found});
    board.play(move);
  }
  return game;
}

Playout self_play(const Player& player, Random& random) {
  constexpr double whim = 0.08;
  return play_out(random_opening(player, random), player, player, whim, random);
}

}  // namespace tictactoe::tune
