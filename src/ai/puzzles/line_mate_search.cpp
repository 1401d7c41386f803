#include "ai/hash_table.hpp"
#include "ai/lines/tactics.hpp"
#include "ai/puzzles/mate_search.hpp"

namespace tictactoe {
namespace lines {
namespace {

constexpr std::size_t table_memory = 4U << 20U;
/// Up to this many cells, the whole search is as quick as a look.
constexpr int small_board = 25;

/// Grows with the windows through a cell and with the marks in them.
int fullness(Shapes shapes) {
  int sum = 0;
  for (; shapes != 0; shapes >>= 8U) sum += static_cast<int>(shapes & 0xFFU);
  return sum;
}

/// Unlike the threat search it tries quiet moves too, and leaves out only what cannot matter.
class LineMateSearch final : public MateSearch {
 public:
  explicit LineMateSearch(const Rules& rules) : board_(rules), table_(table_memory) {}

  bool promising(const Position& position, int moves, Budget& budget) override {
    if (board_.size() <= small_board) return true;
    start(position, budget, true);
    for (int length = 1; length <= moves; ++length) {
      if (attack(length)) return true;
    }
    return false;
  }

  std::vector<Cell> natural_moves(const Position& position) override {
    board_.set_up(position);
    std::vector<Cell> moves = position.legal_moves();
    std::ranges::stable_sort(moves, std::greater(), [&](Cell move) {
      const Spot spot = board_.rules().index(move);
      const ThreatKind own = board_.threat(board_.mover(), spot);
      return std::tuple(std::max(own, board_.threat(board_.waiter(), spot)), own,
                        fullness(board_.shapes(spot)));
    });
    return moves;
  }

 private:
  /// With the attacker to move.
  struct Entry {
    std::uint64_t key = 0;
    std::uint8_t enough = Rules::max_side;  ///< So many moves win,
    std::uint8_t too_few = 0;               ///< and so many do not.
    std::uint8_t worth = 0;
  };

  bool search(const Position& position, Mark attacker, int moves, Budget& budget) override {
    if (moves == 0) return false;
    start(position, budget, false);
    return position.turn() == attacker ? attack(moves) : defend(moves);
  }

  void start(const Position& position, Budget& budget, bool threats_only) {
    board_.set_up(position);
    budget_ = &budget;
    threats_only_ = threats_only;
  }

  bool attack(int moves) {
    if (board_.has(board_.mover(), ThreatKind::five)) return true;
    const int fives = board_.count(board_.waiter(), ThreatKind::five);
    if (fives > 1 || moves == 1) return false;
    if (fives == 1) return wins_after(five_of(board_, board_.waiter()), &LineMateSearch::defend, moves - 1);
    if (board_.has(board_.mover(), ThreatKind::double_four)) return true;
    if (moves == 2) return false;

    Entry entry = table_.find(threats_only_ ? ~board_.key() : board_.key());
    if (moves >= entry.enough || moves <= entry.too_few) return moves >= entry.enough;
    const bool won = try_attacks(moves);
    (won ? entry.enough : entry.too_few) = entry.worth = static_cast<std::uint8_t>(moves);
    if (!budget_->spent()) table_.store(entry);
    return won;
  }

  bool try_attacks(int moves) {
    const auto wins = [&](Spot spot) { return wins_after(spot, &LineMateSearch::defend, moves - 1); };
    if (board_.has(board_.waiter(), ThreatKind::double_four))
      return std::ranges::any_of(defences(board_), wins);
    if (std::ranges::any_of(threats(), wins)) return true;
    if (threats_only_) return false;
    if (moves > 3) return std::ranges::any_of(quiet_moves(), wins);

    // The next move must be a double four, so this one can only add a second four to a cell that has one.
    const Spots fours = board_.spots(board_.mover(), ThreatKind::four);
    return !fours.empty() && std::ranges::any_of(quiet_moves(), [&](Spot spot) {
      return std::ranges::any_of(fours, [&](Spot four) { return board_.aligned(four, spot); }) && wins(spot);
    });
  }

  /// Whether the attacker, who is waiting, wins in so many more moves.
  bool defend(int moves) {
    const auto loses = [&](Spot spot) { return wins_after(spot, &LineMateSearch::attack, moves); };
    if (board_.has(board_.mover(), ThreatKind::five)) return false;
    const int fives = board_.count(board_.waiter(), ThreatKind::five);
    if (fives > 0) return fives > 1 || loses(five_of(board_, board_.waiter()));
    if (moves == 1 || board_.has(board_.mover(), ThreatKind::double_four)) return false;
    if (board_.has(board_.waiter(), ThreatKind::double_four))
      return std::ranges::all_of(defences(board_), loses);
    if (moves == 2 || threats_only_) return false;

    // A threat leaves the attacker few moves, so it is the cheapest way out to check.
    const Spots own = threats();
    if (!std::ranges::all_of(own, loses)) return false;
    const Spots quiet = quiet_moves();
    return own.size() + quiet.size() > 0 && std::ranges::all_of(quiet, loses);
  }

  bool wins_after(Spot spot, bool (LineMateSearch::*step)(int), int moves) {
    if (!budget_->spend()) return false;
    board_.play(spot);
    const bool won = (this->*step)(moves);
    board_.undo();
    return won;
  }

  /// The mover's fours, and then its open threes.
  [[nodiscard]] Spots threats() const {
    Spots found = board_.spots(board_.mover(), ThreatKind::four);
    for (const Spot spot : board_.spots(board_.mover(), ThreatKind::open_three)) {
      found.add_if(board_.threat(board_.mover(), spot) < ThreatKind::four, spot);
    }
    return found;
  }

  /// All the other moves, first those that take a threat from the waiter.
  [[nodiscard]] Spots quiet_moves() const {
    const auto quiet = [&](Side side, Spot spot) { return board_.threat(side, spot) == ThreatKind::none; };
    Spots found = board_.spots(board_.waiter(), ThreatKind::open_three);
    found.keep_if([&](Spot spot) { return quiet(board_.mover(), spot); });
    for (Spot spot = 0; spot < board_.size(); ++spot) {
      found.add_if(board_.is_empty(spot) && quiet(0, spot) && quiet(1, spot), spot);
    }
    return found;
  }

  Board board_;
  HashTable<Entry> table_;
  Budget* budget_ = nullptr;
  bool threats_only_ = false;
};

}  // namespace
}  // namespace lines

std::unique_ptr<MateSearch> make_line_mate_search(const Rules& rules) {
  return std::make_unique<lines::LineMateSearch>(rules);
}

}  // namespace tictactoe
