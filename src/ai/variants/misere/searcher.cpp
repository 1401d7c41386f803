#include "ai/variants/misere/searcher.hpp"

#include <algorithm>

#include "ai/geometry.hpp"

namespace tictactoe {
namespace {

/// How near each empty cell brings each side to a line. Sides are 0 and 1, and cells are indices.
class Dangers {
 public:
  /// The danger of a cell that makes a line.
  static constexpr int fatal = 1 << 16;

  explicit Dangers(const Position& position)
      : line_(position.rules().line()), cells_(position.rules().cell_count()) {
    const Rules& rules = position.rules();
    for_each_window(rules, [&](Cell first, Cell step) {
      const Span span{rules.index(first), rules.index(step)};
      for (int place = 0; place < line_; ++place) {
        cells_[span.first + place * span.step].spans.push_back(static_cast<int>(spans_.size()));
      }
      spans_.push_back(span);
      weigh(span, 1);
    });
    for (Cell cell : rules.cells()) {
      if (position.at(cell) == Mark::none) continue;
      mark(rules.index(cell), position.at(cell) == position.turn() ? 0 : 1, 1);
    }
  }

  /// Adds a mark, or with a `change` of -1 removes it.
  void mark(int cell, int side, int change) {
    cells_[cell].empty = change < 0;
    for (int index : cells_[cell].spans) {
      weigh(spans_[index], -1);
      spans_[index].marks[side] += change;
      weigh(spans_[index], 1);
    }
  }

  /// How much more the empty cells endanger the other side than this one.
  [[nodiscard]] int balance(int side) const {
    int sum = 0;
    for (const Square& square : cells_) sum += square.empty ? square.felt(1 - side) - square.felt(side) : 0;
    return sum;
  }

  /// The empty cells, each after its cost: the danger that it brings its taker and spares the other side.
  [[nodiscard]] std::vector<std::pair<int, int>> costs(int side) const {
    std::vector<std::pair<int, int>> list;
    list.reserve(cells_.size());
    for (int cell = 0; const Square& square : cells_) {
      if (square.empty) list.emplace_back(square.danger[side] + square.felt(1 - side), cell);
      ++cell;
    }
    return list;
  }

 private:
  /// No cell is worse than one that cannot be played.
  static constexpr int most_felt = 256;

  struct Span {
    int first = 0;
    int step = 0;
    std::array<int, 2> marks{};
  };

  struct Square {
    bool empty = true;
    std::array<int, 2> danger{};
    std::vector<int> spans;

    [[nodiscard]] int felt(int side) const { return std::min(danger[side], most_felt); }
  };

  void weigh(const Span& span, int sign) {
    constexpr std::array<int, Rules::max_line + 1> by_missing{0, fatal, 48, 16, 6, 2, 1};
    for (int side : {0, 1}) {
      if (span.marks[1 - side] > 0) continue;
      const int danger = sign * by_missing[line_ - span.marks[side]];
      for (int place = 0; place < line_; ++place) {
        cells_[span.first + place * span.step].danger[side] += danger;
      }
    }
  }

  int line_;
  std::vector<Square> cells_;
  std::vector<Span> spans_;
};

/// Alpha-beta over the few cheapest moves of each position.
class Lookahead {
 public:
  Lookahead(const Position& position, Budget& budget)
      : rules_(position.rules()), dangers_(position), budget_(budget) {}

  Progress deepen(const Report& report) {
    auto moves = dangers_.costs(0);
    const auto empty_cells = static_cast<int>(moves.size());
    Progress best{.move = rules_.cell(std::ranges::min(moves).second)};
    best.line = {best.move};
    keep_cheapest(moves, root_breadth);
    for (int depth = 1; depth <= empty_cells && moves.size() > 1 && !budget_.spent(); ++depth) {
      int alpha = -infinity;
      for (auto move = moves.begin(); move != moves.end(); ++move) {
        const int score = try_move(move->second, 0, depth, alpha, infinity);
        if (budget_.spent()) return best;
        if (score <= alpha) continue;
        alpha = score;
        best = {depth,
                rules_.cell(move->second),
                {},
                estimate_at(score / score_unit),
                {rules_.cell(move->second)}};
        std::rotate(moves.begin(), move, move + 1);
      }
      if (report) report(best);
    }
    return best;
  }

 private:
  static constexpr std::size_t root_breadth = 16;
  static constexpr std::size_t breadth = 6;
  static constexpr double score_unit = 500;  ///< The balance that multiplies the odds by e.
  static constexpr int lost = -1'000'000;
  static constexpr int infinity = 2'000'000;

  /// Drops the fatal moves too.
  static void keep_cheapest(std::vector<std::pair<int, int>>& moves, std::size_t count) {
    std::erase_if(moves, [](const auto& move) { return move.first >= Dangers::fatal; });
    count = std::min(count, moves.size());
    std::ranges::partial_sort(moves, moves.begin() + static_cast<std::ptrdiff_t>(count));
    moves.resize(count);
  }

  int try_move(int cell, int side, int depth, int alpha, int beta) {
    dangers_.mark(cell, side, 1);
    const int score = -search(1 - side, depth - 1, -beta, -alpha);
    dangers_.mark(cell, side, -1);
    return score;
  }

  int search(int side, int depth, int alpha, int beta) {
    if (!budget_.spend() || depth == 0) return dangers_.balance(side);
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
};

class MisereSearcher final : public Searcher {
 public:
  Progress choose(const Position& position, Budget& budget, const Report& report) override {
    return Lookahead(position, budget).deepen(report);
  }
};

}  // namespace

std::unique_ptr<Searcher> make_misere_searcher(const Rules& /*rules*/, std::size_t /*memory*/) {
  return std::make_unique<MisereSearcher>();
}

}  // namespace tictactoe
