#include "ai/lines/move_order.hpp"

#include "ai/lines/tactics.hpp"
#include "ai/lines/vectorised.hpp"

namespace tictactoe::lines {

void History::clear() {
  successes_ = {};
  killers_.fill(no_spot);
  for (auto& counters : counters_) counters.fill(no_spot);
}

void History::record(Spot best, const Spots& tried, int depth, int ply) {
  const Side mover = board_.mover();
  killers_[ply] = best;
  counters_[mover][board_.recent(0) + 1] = best;
  const int step = std::clamp(depth, one_ply / 2, most_success / 4);
  for (const Spot spot : tried) {
    int& success = successes_[mover][spot];
    success += (spot == best ? step : -step) - success * step / most_success;
  }
}

MoveOrder::MoveOrder(const Board& board, Evaluator& evaluator, const History& history, int ply, Spot except) {
  constexpr int priority_limit = 1 << 20;
  const Spots moves = candidates(board);
  const Evaluator::Policy policy = evaluator.policy(moves);
  int size = 0;
  int best = INT32_MIN;
  for (int index = 0; index < moves.size(); ++index) {
    const Spot spot = moves[index];
    const int priority =
        std::clamp(policy[index] + history.bonus(spot, ply), -priority_limit, priority_limit);
    best = std::max(best, priority);
    moves_[size] = priority * (1 << spot_bits) + spot;
    size += spot != except ? 1 : 0;
  }
  size_ = size;
  best_priority_ = best;
}

std::optional<MoveOrder::Move> MoveOrder::next() {
  if (size_ == 0) return std::nullopt;
  // Few moves are ever asked for, so selection is cheaper than sorting.
  const int best = vectorised([&] {
    int most = moves_[0];
    for (int index = 1; index < size_; ++index) most = std::max(most, moves_[index]);
    return most;
  });
  --size_;
  *std::find(moves_.begin(), moves_.begin() + size_, best) = moves_[size_];
  return Move{best & ((1 << spot_bits) - 1), best_priority_ - (best >> spot_bits)};
}

}  // namespace tictactoe::lines
