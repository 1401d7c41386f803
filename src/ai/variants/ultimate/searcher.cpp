#include "ai/variants/ultimate/searcher.hpp"

#include <cstdlib>
#include <span>

#include "ai/vectorised.hpp"

namespace tictactoe::ultimate {
namespace {

constexpr int won = 20'000;  ///< Plus the cells still open, so that a sooner win scores more.
constexpr int infinity = 30'000;
constexpr int most_moves = 81;
constexpr int most_depth = 64;
constexpr int first_window = 40;
/// How much of a searched score each further ply is unlikely to take.
constexpr int doubt_per_ply = 40;
/// A move's record of success stays within this. A third of it counts towards its place in the order.
constexpr int most_success = 512;
/// Fitted to self-play: a searched score foretells the result more surely than the evaluation's odds say.
constexpr double searched_odds = 1.3;
constexpr std::size_t most_memory = 12U << 20U;  ///< More than a second's search fills.

bool decided(int score) { return std::abs(score) >= won; }

/// How much of its estimate a search of this depth is unlikely to take from a position.
int futility_margin(int depth) { return 30 + 50 * depth; }

/// The plies to take from a move that comes late in the order, and whose estimate falls short of alpha.
int reduction_of(unsigned order, unsigned depth, int estimate, int alpha) {
  const int shortfall = decided(alpha) ? 0 : std::max(0, alpha - estimate);
  const auto lateness = static_cast<int>(std::bit_width(order) * std::bit_width(depth));
  return std::min((75 * lateness + 2 * shortfall) / 300, static_cast<int>(depth) - 2);
}

/// Takes out the most promising move, so that a cutoff saves sorting the rest.
ScoredMove take_best(std::span<ScoredMove>& choices, std::span<const int> successes) {
  const auto promise = [&](ScoredMove choice) { return 3 * choice.score + successes[choice.move]; };
  std::swap(*std::ranges::max_element(choices, {}, promise), choices.front());
  const ScoredMove best = choices.front();
  choices = choices.subspan(1);
  return best;
}

void record(int& success, bool refuted, int depth) {
  const int step = std::min(depth * depth, most_success / 5);
  success += (refuted ? step : -step) - success * step / most_success;
}

/// How good a move looks for the side that makes it.
int estimate_of(const Evaluator& node, int move, Budget& budget) {
  budget.spend();
  const Board next = node.board().after(move);
  if (next.lost()) return won + most_moves;
  if (next.wins_at_once()) return -won - next.open_cells();
  return next.open() == 0 ? 0 : -node.score_after(move, next);
}

/// The last ply needs neither the table nor an order, beyond trying first the moves that win a small board.
int search_frontier(const Evaluator& node, int beta, Budget& budget) {
  const Board& board = node.board();
  int best = -infinity;
  for (bool winning : {true, false}) {
    for (int small : EachBit(board.playable())) {
      const Places wins = board.winning(board.mover(), small);
      for (int place : EachBit(winning ? wins : board.empty(small) & ~wins)) {
        best = std::max(best, estimate_of(node, move_at(small, place), budget));
        if (best >= beta) return best;
      }
    }
  }
  return best;
}

ScoredMove estimated(const Evaluator& node, int move, Budget& budget) {
  return {move, vectorised([&] { return estimate_of(node, move, budget); })};
}

}  // namespace

bool UltimateSearcher::Entry::settles(int depth, int alpha, int beta) const {
  if (worth < depth) {
    const bool far_above = !decided(beta) && score - doubt_per_ply * (depth - worth) >= beta;
    return worth > 0 && beta - alpha == 1 && bound != Bound::upper && far_above;
  }
  return bound == Bound::exact || (bound == Bound::lower ? score >= beta : score <= alpha);
}

UltimateSearcher::UltimateSearcher(std::size_t memory, const Weights& weights)
    : outlook_(weights), table_(std::min(memory, most_memory)) {}

Progress UltimateSearcher::choose(const Position& position, Budget& budget, const Task& task) {
  const Board board(position);
  return progress(board, deepen(board, budget, task));
}

Progress UltimateSearcher::progress(Board board, ScoredMove best) const {
  Progress found{finished_depth_,
                 cell_of(best.move),
                 {},
                 estimate_at(best.score * searched_odds / Evaluator::score_unit)};
  for (int move = best.move; move != no_move && !board.over(); move = table_.find(outlook_.key(board)).move) {
    found.line.push_back(cell_of(move));
    board.play(move);
  }
  return found;
}

ScoredMove UltimateSearcher::deepen(const Board& board, Budget& budget, const Task& task) {
  finished_depth_ = 1;
  successes_ = {};
  outlook_ = Outlook(outlook_.weights(), board.mover() == 0 ? task.contempt : -task.contempt);
  const Rules rules(Variant::ultimate);
  const Evaluator root(board, outlook_);
  ScoredMove best{no_move, -infinity};
  board.for_each_move([&](int move) {
    if (!task.allows(cell_of(move))) return;
    // Openings differ far less here than in other games, so half as much is enough.
    leanings_[move] = task.leaning(rules.index(cell_of(move)), Evaluator::score_unit / 2.0);
    const int score = estimated(root, move, budget).score;
    if (score > best.score) best = {move, score};
  });
  for (int depth = 2; depth <= most_depth && !budget.spent(); ++depth) {
    best = search_root(root, best, depth, budget, task);
    if (budget.spent()) break;
    finished_depth_ = depth;
    if (task.report) task.report(progress(board, best));
  }
  return best;
}

/// Searches in a narrow window around the last score, and widens it until the score falls inside.
ScoredMove UltimateSearcher::search_root(const Evaluator& root, ScoredMove best, int depth, Budget& budget,
                                         const Task& task) {
  const int last = best.score;
  for (int width = depth > 4 && !decided(last) ? first_window : 2 * infinity;; width *= 3) {
    const int alpha = std::max(last - width, -infinity);
    const int beta = std::min(last + width, infinity);
    const ScoredMove choice = search_moves(root, best.move, depth, alpha, beta, budget, &task);
    if (choice.score > alpha) best = choice;
    if (budget.spent() || (choice.score > alpha && choice.score < beta)) return best;
  }
}

/// The score after a move, for the side that is then to move. It means nothing once the budget is spent.
int UltimateSearcher::search(const Evaluator& parent, ScoredMove child, int depth, int alpha, int beta,
                             Budget& budget) {
  const int estimate = -child.score;
  if (decided(estimate)) return estimate;
  const bool scouting = beta - alpha == 1;
  if (scouting && !decided(beta) && estimate - futility_margin(depth) >= beta) return estimate;
  const Evaluator node = vectorised([&] { return Evaluator(parent, child.move); });
  if (node.board().over()) return estimate;
  if (depth == 1) return vectorised([&] { return search_frontier(node, beta, budget); });

  const Entry known = table_.find(outlook_.key(node.board()));
  if (known.settles(depth, alpha, beta)) return known.score;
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

/// Tries `first`, if it is a move, and then the rest in the order of their estimates. The root has a task.
ScoredMove UltimateSearcher::search_moves(const Evaluator& node, int first, int depth, int alpha, int beta,
                                          Budget& budget, const Task* root) {
  ScoredMove best{first, -infinity};
  auto& successes = successes_[node.board().mover()];
  unsigned tried = 0;
  const auto cuts_off = [&](ScoredMove child) {
    const int leaning = root != nullptr ? leanings_[child.move] : 0;
    const int low = shifted(alpha, -leaning, won);
    const int high = shifted(beta, -leaning, won);
    const int reduction = reduction_of(tried, depth, child.score, low);
    const int found = tried++ == 0 ? -search(node, child, depth - 1, -high, -low, budget)
                                   : search_rival(node, child, depth - 1, reduction, low, high, budget);
    const int score = shifted(found, leaning, won);
    if (budget.spent()) return true;
    if (score > best.score) best = {child.move, score};
    alpha = std::max(alpha, score);
    record(successes[child.move], score >= beta, depth);
    return score >= beta;
  };
  if (first != no_move && cuts_off(estimated(node, first, budget))) return best;

  std::array<ScoredMove, most_moves> estimates;
  std::size_t count = 0;
  node.board().for_each_move([&](int move) {
    if (move == first || (root != nullptr && !root->allows(cell_of(move)))) return;
    estimates[count++] = estimated(node, move, budget);
  });
  for (std::span left(estimates.data(), count); !left.empty();) {
    if (cuts_off(take_best(left, successes))) break;
  }
  return best;
}

/// Scores a move that is expected not to beat alpha, searching in full only while it seems to.
int UltimateSearcher::search_rival(const Evaluator& parent, ScoredMove child, int depth, int reduction,
                                   int alpha, int beta, Budget& budget) {
  int score = -search(parent, child, depth - reduction, -alpha - 1, -alpha, budget);
  if (score > alpha && reduction > 0) score = -search(parent, child, depth, -alpha - 1, -alpha, budget);
  if (score > alpha && score < beta) score = -search(parent, child, depth, -beta, -alpha, budget);
  return score;
}

}  // namespace tictactoe::ultimate
