#include "ai/variants/misere/searcher.hpp"

#include "ai/variants/misere/dangers.hpp"

namespace tictactoe {
namespace {

using misere::Dangers;

/// Alpha-beta over the few cheapest moves of each position.
class Lookahead {
 public:
  Lookahead(const Position& position, Budget& budget)
      : rules_(position.rules()), dangers_(position), budget_(budget), lines_(rules_.cell_count() + 2) {}

  Progress deepen(const Task& task) {
    auto moves = dangers_.costs(0);
    empty_cells_ = static_cast<int>(moves.size());
    std::erase_if(moves, [&](const auto& move) { return !task.allows(rules_.cell(move.second)); });
    Progress best{.move = rules_.cell(std::ranges::min(moves).second)};
    keep_cheapest(moves, root_breadth);
    int shallower = moves.empty() ? lost : dangers_.balance(0);
    best.estimate = estimate(shallower);
    best.line = {best.move};
    for (int depth = 1; depth <= empty_cells_ && moves.size() > (task.needs_estimate ? 0 : 1); ++depth) {
      int alpha = -infinity;
      for (auto move = moves.begin(); move != moves.end(); ++move) {
        if (budget_.spent()) return best;
        const int leaning = task.leaning(move->second, score_unit());
        const int found = try_move(move->second, 0, depth, shifted(alpha, -leaning, -lost), infinity);
        const int score = shifted(found, leaning, -lost);
        if (budget_.spent() || score <= alpha) continue;
        alpha = score;
        best = {best.depth, rules_.cell(move->second), {}, best.estimate, line(depth)};
        std::rotate(moves.begin(), move, move + 1);
      }
      if (budget_.spent()) break;
      best.depth = depth;
      best.estimate = estimate((alpha + shallower) / 2);  // Odd and even depths err in opposite ways.
      shallower = alpha;
      if (task.report) task.report(best);
    }
    return best;
  }

 private:
  static constexpr std::size_t root_breadth = 16;
  static constexpr std::size_t breadth = 6;
  static constexpr int lost = -1'000'000;
  static constexpr int infinity = 2'000'000;

  /// Drops the fatal moves too.
  static void keep_cheapest(std::vector<std::pair<int, int>>& moves, std::size_t count) {
    std::erase_if(moves, [](const auto& move) { return move.first >= Dangers::fatal; });
    count = std::min(count, moves.size());
    std::ranges::partial_sort(moves, moves.begin() + static_cast<std::ptrdiff_t>(count));
    moves.resize(count);
  }

  /// The score that stands for 1 in the logarithm of the odds, fitted to self-play.
  [[nodiscard]] double score_unit() const { return 5.5 * rules_.cell_count(); }

  /// Fitted to self-play. Where the board is apt to fill up, it is bad to have the last move.
  [[nodiscard]] Estimate estimate(int score) const {
    const double cells = rules_.cell_count();
    const double last_move = rules_.line() <= 4 ? std::max(40 - cells, 0.0) / 18 : 0;
    return estimate_at(score / score_unit() + (empty_cells_ % 2 == 0 ? last_move : -last_move));
  }

  [[nodiscard]] std::vector<Cell> line(int depth) const {
    std::vector<Cell> cells;
    for (int cell : lines_[depth]) cells.insert(cells.begin(), rules_.cell(cell));
    return cells;
  }

  int try_move(int cell, int side, int depth, int alpha, int beta) {
    dangers_.mark(cell, side, 1);
    lines_[depth - 1].clear();
    const int score = -search(1 - side, depth - 1, -beta, -alpha);
    dangers_.mark(cell, side, -1);
    if (score > alpha && score < beta) {
      lines_[depth] = lines_[depth - 1];
      lines_[depth].push_back(cell);
    }
    return score;
  }

  /// A node looks at every cell, so on a large board it counts as several.
  bool spend() {
    for (int cells = 128; cells <= rules_.cell_count(); cells += 64) budget_.spend();
    return budget_.spend();
  }

  int search(int side, int depth, int alpha, int beta) {
    if (!spend() || depth == 0) return dangers_.balance(side);
    auto moves = dangers_.costs(side);
    if (moves.empty()) return 0;
    keep_cheapest(moves, breadth);
    if (moves.empty()) return lost - depth;
    for (const auto& [cost, cell] : moves) {
      alpha = std::max(alpha, try_move(cell, side, depth, alpha, beta));
      if (alpha >= beta || budget_.spent()) break;
    }
    return alpha;
  }

  Rules rules_;
  Dangers dangers_;
  Budget& budget_;
  std::vector<std::vector<int>> lines_;  ///< By the depth that is left: the best line, last move first.
  int empty_cells_ = 0;
};

class MisereSearcher final : public Searcher {
 public:
  Progress choose(const Position& position, Budget& budget, const Task& task) override {
    return Lookahead(position, budget).deepen(task);
  }
};

}  // namespace

std::unique_ptr<Searcher> make_misere_searcher(const Rules& /*rules*/, std::size_t /*memory*/) {
  return std::make_unique<MisereSearcher>();
}

}  // namespace tictactoe
