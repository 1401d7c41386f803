#include "tune/samples.hpp"

#include <cmath>

#include "ai/lines/tactics.hpp"

namespace tictactoe::tune {
namespace {

using namespace lines;

/// How much of a position's worth comes from what followed, and not from its own search.
constexpr double hindsight = 0.75;

/// The mover's share of the point at each turn, by temporal differences.
std::vector<double> shares(const Playout& game) {
  std::vector<double> found(game.turns.size());
  double share = game.turns.size() % 2 == 0 ? game.result : 1 - game.result;
  for (std::size_t index = found.size(); index-- > 0;) {
    const Turn& turn = game.turns[index];
    share = 1 - share;
    if (turn.found.move != no_spot) {
      const double own = expected_score(static_cast<double>(turn.found.score) / weight_unit);
      const bool trust_sequel = turn.played == turn.found.move && std::abs(turn.found.score) < sure_score;
      share = trust_sequel ? std::lerp(own, share, hindsight) : own;
    }
    found[index] = share;
  }
  return found;
}

bool is_quiet(Board& board) {
  if (board.has(board.mover(), ThreatKind::double_four) || board.has(board.waiter(), ThreatKind::five))
    return false;
  std::uint64_t counter = 0;
  Budget budget(Limits::of_nodes(1000), counter);
  return !quick_win_by_fours(board, budget);
}

Sample sample_from(const Board& board, const Groups& groups, ScoredMove found, double share) {
  Sample sample{{}, -1, static_cast<float>(share)};
  const Spots moves = candidates(board);
  for (Spot spot = 0; spot < board.size(); ++spot) {
    const Shapes shapes = from_movers_side(board.shapes(spot), board.mover());
    if (!is_active(shapes)) continue;
    if (spot == found.move && found.score > -sure_score) sample.best = static_cast<int>(sample.cells.size());
    Sample::ActiveCell cell{{}, {}, groups.of(spot), moves.contains(spot)};
    for (int byte = 0; byte < 8; ++byte) cell.shapes[byte] = shapes >> 8 * byte;
    for (int age = 0; age < 2; ++age)
      cell.nearness[age] = Nearness(board, age).at(Nearness::place(board.cell(spot)));
    sample.cells.push_back(cell);
  }
  if (!moves.contains(found.move)) sample.best = -1;
  sample.cells.shrink_to_fit();
  return sample;
}

}  // namespace

std::vector<Sample> samples_from(const Playout& game) {
  std::vector<Sample> samples;
  const std::vector<double> share = shares(game);
  Board board(game.rules());
  const Groups groups(game.rules());
  for (std::size_t index = 0; index < game.turns.size(); ++index) {
    const Turn& turn = game.turns[index];
    if (turn.found.move != no_spot && is_quiet(board))
      samples.push_back(sample_from(board, groups, turn.found, share[index]));
    board.play(turn.played);
  }
  return samples;
}

}  // namespace tictactoe::tune
