#include "ai/solver/goal_solver.hpp"

#include "ai/diagram.hpp"
#include "ai/solver/blockade.hpp"
#include "ai/solver/goal_node.hpp"
#include "ai/solver/proof_search.hpp"

namespace tictactoe {
namespace {

/// Turns a position into goals over numbered cells, and the numbers back into cells.
class GoalGame {
 public:
  using Node = GoalNode;

  bool load(const Position& position) {
    rules_ = position.rules();
    empty_.clear();
    for (int index = 0; index < rules_.cell_count(); ++index) {
      if (position.at(rules_.cell(index)) == Mark::none) empty_.push_back(rules_.cell(index));
    }
    number_cells();
    mover_.clear();
    waiter_.clear();
    const Diagram diagram(position);
    for_each_window(rules_, [&](Cell first, Cell step) {
      for (Mark side : {position.turn(), opponent(position.turn())}) {
        if (!overflowed() && diagram.open_line(first, step, side)) add_goal(position, side, first, step);
      }
    });
    return !overflowed();
  }

  [[nodiscard]] int longest() const { return static_cast<int>(empty_.size()); }

  [[nodiscard]] bool promising() const {
    const std::size_t most_cells = misere() ? 25 : 42;
    return std::min(empty_.size(), cells_.size()) <= most_cells;
  }

  void set_root(Node& root, Query query) const { root.start(mover_, waiter_, longest(), misere(), query); }

  [[nodiscard]] Cell cell_of(const Node& root, int move) const {
    if (move != Node::idle_move) return cells_[move];
    return std::ranges::min(empty_, {}, [&](Cell cell) {
      const int number = numbers_[rules_.index(cell)];
      const bool live = number != unnumbered && (root.live_cells() & only(number)) != 0;
      return std::pair(live, remoteness(rules_, cell));
    });
  }

  [[nodiscard]] bool misere() const { return rules_.facts().line_loses; }
  [[nodiscard]] Cell cell_numbered(int number) const { return cells_[number]; }

  /// The goals of the mover or the waiter, as if nothing but a block could spoil them.
  [[nodiscard]] Goals plain_goals(bool of_mover) const {
    std::vector<Goal> plain = of_mover ? mover_ : waiter_;
    for (Goal& goal : plain) goal.spoilers = 0;
    Goals goals;
    goals.assign(plain, 0, 0, set_capacity);
    return goals;
  }

 private:
  static constexpr int unnumbered = -1;

  [[nodiscard]] bool overflowed() const { return cells_.size() > set_capacity; }

  /// A small board keeps the same numbers throughout, so that the table serves from move to move.
  /// A large one numbers its cells as goals mention them.
  void number_cells() {
    numbers_.assign(rules_.cell_count(), unnumbered);
    cells_.clear();
    if (rules_.cell_count() > set_capacity) return;
    for (int index = 0; index < rules_.cell_count(); ++index) set_of(rules_.cell(index));
  }

  CellSet set_of(Cell cell) {
    int& number = numbers_[rules_.index(cell)];
    if (number == unnumbered) {
      number = static_cast<int>(cells_.size());
      cells_.push_back(cell);
    }
    return overflowed() ? 0 : only(number);
  }

  void add_goal(const Position& position, Mark side, Cell first, Cell step) {
    Goal goal;
    for (int place = 0; place < rules_.line(); ++place) {
      if (position.at(first + step * place) != Mark::none) continue;
      goal.missing |= set_of(first + step * place);
      ++goal.size;
    }
    for (Cell end : {first - step, first + step * rules_.line()}) {
      const bool spoils =
          !rules_.overline_counts(side) && rules_.contains(end) && position.at(end) == Mark::none;
      goal.spoilers |= spoils ? set_of(end) : 0;
    }
    // Marks that were set out, rather than played, may hold a line that ended nothing.
    if (goal.size > 0) (side == position.turn() ? mover_ : waiter_).push_back(goal);
  }

  Rules rules_;
  std::vector<Cell> empty_;
  std::vector<Cell> cells_;   ///< By number.
  std::vector<int> numbers_;  ///< By index on the board.
  std::vector<Goal> mover_;
  std::vector<Goal> waiter_;
};

class GoalSolver final : public ProofSearch<GoalGame> {
 public:
  explicit GoalSolver(std::size_t memory) : ProofSearch(memory - memory / 16), blockade_(memory / 16) {}

 private:
  std::optional<Answer> blockade(bool attacker_moves, Budget& budget) override {
    const Goals goals = game().plain_goals(attacker_moves);
    if (game().misere() || !Blockade::is_likely(goals)) return std::nullopt;
    std::optional<int> move;
    if (!attacker_moves) {
      move = blockade_.holding_move(goals, budget);
    } else if (blockade_.holds(goals, distinct(goals.cells()), budget)) {
      move = first_of(goals.cells());
    }
    return move ? std::optional(Answer{no_win, game().cell_numbered(*move)}) : std::nullopt;
  }

  /// One of each set of mirror images.
  [[nodiscard]] CellSet distinct(CellSet cells) const {
    for (const int number : EachBit(cells)) {
      const Cell cell = game().cell_numbered(number);
      if (representative(cell) != cell) cells ^= only(number);
    }
    return cells;
  }

  Blockade blockade_;
};

}  // namespace

std::unique_ptr<Solver> make_goal_solver(std::size_t memory) { return std::make_unique<GoalSolver>(memory); }

}  // namespace tictactoe
