#include "ai/lines/move_order.hpp"

#include "ai/hash_table.hpp"
#include "ai/lines/tactics.hpp"
#include "ai/vectorised.hpp"

namespace tictactoe::lines {

History::History(const Board& board, const Selectivity& selectivity)
    : board_(board), selectivity_(selectivity) {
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

void History::correct(int error, int depth) {
  constexpr int most_error = 200;
  std::int16_t& mean = corrections_[sequel()];
  const int trust = std::clamp(depth / one_ply + 1, 0, 8);
  mean += (std::clamp(error, -most_error, most_error) * correction_unit - mean) * trust / 32;
}

std::size_t History::sequel() const {
  const int moves = (board_.recent(0) + 1) * (Rules::max_cells + 1) + board_.recent(1) + 1;
  return scrambled(moves) % (corrections_.size() / 2) * 2 + board_.mover();
}

MoveOrder::MoveOrder(const Board& board, Evaluator& evaluator, const History& history, int ply, Spot except) {
  constexpr int priority_limit = 1 << 19;
  const Spots moves = candidates(board);
  const Evaluator::Policy policy = evaluator.policy(moves);
  constexpr int spot_limit = 1 << spot_bits;
  size_ = moves.size();
  best_priority_ = vectorised([&, size = size_] {
    const auto bonus = history.bonuses(ply);
    int* __restrict const ranked = moves_.data();
    int best = INT32_MIN;
    for (int index = 0; index < size; ++index) {
      const Spot spot = moves[index];
      const int priority = std::min(std::max(policy[index] + bonus(spot), -priority_limit), priority_limit);
      best = std::max(best, priority);
      ranked[index] = spot != except ? priority * spot_limit + spot : none;
    }
    return best;
  });
}

std::optional<MoveOrder::Move> MoveOrder::next() {
  if (latest_ == none) return std::nullopt;
  // Few moves are ever asked for, so selection is cheaper than sorting.
  const int best = latest_ -= vectorised([&, bar = latest_ - 1] {
    // Without a sign, the moves that have been given are the furthest below the bar.
    auto least = static_cast<unsigned>(bar - none);
    for (int index = 0; index < size_; ++index) least = std::min<unsigned>(least, bar - moves_[index]);
    return static_cast<int>(least) + 1;
  });
  if (best == none) return std::nullopt;
  return Move{best & ((1 << spot_bits) - 1), best_priority_ - (best >> spot_bits)};
}

}  // namespace tictactoe::lines
