#include "ai/ultimate/ultimate_searcher.hpp"

#include <cmath>

namespace tictactoe::ultimate {
namespace {

constexpr int won = 20'000;  ///< Plus the cells still open, so that a sooner win scores more.
constexpr int infinity = 30'000;
constexpr int most_moves = 81;
constexpr int most_depth = 64;

bool decided(int score) { return std::abs(score) >= won; }

}  // namespace

UltimateSearcher::UltimateSearcher(std::size_t memory, const Weights& weights)
    : evaluator_(weights), table_(memory / 2) {}

MoveValue UltimateSearcher::choose(const Position& position, Budget& budget) {
  return {cell_of(deepen(Board(position), budget).move), {}};
}

UltimateSearcher::Choice UltimateSearcher::deepen(const Board& board, Budget& budget) {
  Choice best{0, -infinity};
  board.for_each_move([&](int move) {
    const int score = -visit(board.after(move), budget).estimate;
    if (score > best.score) best = {move, score};
  });
  const Node root = visit(board, budget);
  for (int depth = 2; depth <= most_depth && !budget.spent(); ++depth) {
    const Choice choice = search_moves(root, best.move, depth, -infinity, infinity, budget);
    if (choice.score > -infinity) best = choice;
  }
  return best;
}

UltimateSearcher::Node UltimateSearcher::visit(const Board& board, Budget& budget) {
  budget.spend();
  if (board.lost()) return {board, -won - most_moves};
  if (board.wins_at_once()) return {board, won + board.open_cells()};
  if (board.open() == 0) return {board, 0};
  return {board, static_cast<int>(evaluator_.log_odds(board) * score_unit)};
}

int UltimateSearcher::search(const Node& node, int depth, int alpha, int beta, Budget& budget) {
  if (depth <= 0 || decided(node.estimate) || node.board.open() == 0) return node.estimate;
  const bool scout = beta - alpha == 1;
  if (scout && !decided(beta) && node.estimate - P[0] * depth - P[1] >= beta) return node.estimate;
  if (depth == 1) return search_frontier(node.board, beta, budget);

  const Entry known = table_.find(node.board.key());
  if (known.worth >= depth && known.bound != (known.score >= beta ? Bound::upper : Bound::lower) &&
      (known.score >= beta || known.score <= alpha || known.bound == Bound::exact)) {
    return known.score;
  }
  const auto [move, score] = search_moves(node, known.move, depth, alpha, beta, budget);
  if (budget.spent()) return 0;
  Entry entry{known.key, static_cast<std::int16_t>(score), static_cast<std::uint8_t>(depth), known.move,
              Bound::upper};
  if (score > alpha) {
    entry.move = move;
    entry.bound = score >= beta ? Bound::lower : Bound::exact;
  }
  table_.store(entry);
  return score;
}

int UltimateSearcher::search_frontier(const Board& board, int beta, Budget& budget) {
  int best = -infinity;
  const auto try_moves = [&](bool winning) {
    for (int small : EachBit(board.playable())) {
      const Places wins = board.winning(board.mover(), small);
      for (int place : EachBit(winning ? wins : board.empty(small) & ~wins)) {
        best = std::max(best, -visit(board.after(move_at(small, place)), budget).estimate);
        if (best >= beta) return true;
      }
    }
    return false;
  };
  try_moves(true) || try_moves(false);
  return best;
}

UltimateSearcher::Choice UltimateSearcher::search_moves(const Node& node, int first, int depth, int alpha,
                                                        int beta, Budget& budget) {
  Choice best{first, -infinity};
  auto& history = history_[node.board.mover()];
  const auto try_move = [&](int move, const Node& child, int reduction) {
    const bool scouted = best.score > -infinity;
    int score = infinity;
    if (scouted && reduction > 0)
      score = -search(child, std::max(P[5], depth - 1 - reduction), -alpha - 1, -alpha, budget);
    if (scouted && score > alpha) score = -search(child, depth - 1, -alpha - 1, -alpha, budget);
    if (!scouted || (score > alpha && score < beta)) score = -search(child, depth - 1, -beta, -alpha, budget);
    if (budget.spent()) return true;
    if (score > best.score) best = {move, score};
    alpha = std::max(alpha, score);
    if (P[6]) {
      int bonus = std::min(depth * depth * 8, 1000);
      history[move] += (score >= beta ? bonus : -bonus / 2) - history[move] * bonus / 8192;
    }
    return score >= beta;
  };
  if (first != move_limit && try_move(first, visit(node.board.after(first), budget), 0)) return best;

  struct Rated {
    int order;
    int move;
    int score;
  };
  std::array<Rated, most_moves> moves;
  int count = 0;
  node.board.for_each_move([&](int move) {
    if (move == first) return;
    int score = -visit(node.board.after(move), budget).estimate;
    moves[count++] = {score + history[move] * P[6] / 8192, move, score};
  });
  std::sort(moves.begin(), moves.begin() + count, [](auto& a, auto& b) { return a.order > b.order; });
  for (int index = 0; index < count; ++index) {
    const auto [order, move, score] = moves[index];
    const int rank = index + (first != move_limit ? 1 : 0);
    const int deficit = decided(alpha) ? 0 : std::max(0, alpha - score);
    if (P[7] && rank > 0 && deficit > P[7] * depth) {
      best.score = std::max(best.score, score);
      continue;
    }
    const int reduction = depth < P[2]
                              ? 0
                              : (std::bit_width(unsigned(rank)) * std::bit_width(unsigned(depth)) * P[3] / 4 +
                                 deficit * 100 / P[4]) /
                                    100;
    if (try_move(move, {node.board.after(move), -score}, reduction)) break;
  }
  return best;
}

}  // namespace tictactoe::ultimate
