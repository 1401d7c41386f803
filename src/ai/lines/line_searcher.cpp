#include "ai/lines/line_searcher.hpp"

#include <deque>

#include "ai/lines/pv_search.hpp"
#include "ai/lines/threat_search.hpp"
#include "ai/parallel.hpp"

namespace tictactoe {
namespace lines {
namespace {

/// For the board, its patterns, the evaluators and the zones.
constexpr std::size_t fixed_memory = 1U << 20U;
/// Larger tables lose more to cache misses than they gain.
constexpr std::size_t most_table_memory = 32U << 20U;

std::size_t table_memory(std::size_t memory) {
  return std::min(memory - std::min(memory, fixed_memory), most_table_memory);
}

/// All that one thread needs for itself.
struct Worker {
  Worker(const Rules& rules, ProofTable& proofs, std::size_t memory)
      : board(rules), threats(board, proofs), search(board, memory) {}

  Board board;
  ThreatSearch threats;
  PvSearch search;
};

class LineSearcher final : public Searcher {
 public:
  LineSearcher(const Rules& rules, std::size_t memory) : proofs_(table_memory(memory) / 8 * 3) {
    workers_.emplace_back(rules, proofs_, table_memory(memory) / 8 * 5);
  }

  Proof prove(const Position& position, Budget& budget) override {
    return in_parallel(set_up(position, budget), budget,
                       [&](int number, Budget& own) { return workers_[number].threats.prove(own); });
  }

  Proof win_within(const Position& position, int plies, Budget& budget) override {
    leader().board.set_up(position);
    return leader().threats.win_within(plies, budget);
  }

  Progress choose(const Position& position, Budget& budget, const Task& task) override {
    const auto settles = [&](const Proof& proof) { return proof.known() && task.allows(proof.best.move); };
    Board& board = leader().board;
    board.set_up(position);
    const bool obvious = board.has(board.waiter(), ThreatKind::five) || position.mark_count() == 0;
    Budget glance = budget.part(0.03, obvious ? 200 : 20'000);
    if (const Proof proof = prove(position, glance); settles(proof)) return progress_of(proof.best);

    if (const int score = std::abs(search(position, budget, task)); score > sure_score) {
      Budget check = budget.part(0.5, 20'000);
      const Proof proof = prove(position, check);
      if (settles(proof) && proof.best.value.plies <= win_score - score) return progress_of(proof.best);
    }
    return leader().search.progress();
  }

 private:
  Worker& leader() { return workers_.front(); }

  /// Readies as many workers as the budget can use, and returns their number.
  int set_up(const Position& position, const Budget& budget) {
    const int threads = threads_for(budget);
    while (std::ssize(workers_) < threads) {
      Worker& added = workers_.emplace_back(position.rules(), proofs_, 0);
      for (Worker& other : workers_) {
        if (&other != &added) added.threats.join(other.threats);
      }
    }
    for (int number = 0; number < threads; ++number) workers_[number].board.set_up(position);
    return threads;
  }

  /// Every thread searches the same position, and gains from the others' entries (Lazy SMP). Returns the
  /// score.
  int search(const Position& position, Budget& budget, const Task& task) {
    const int threads = set_up(position, budget);
    for (int number = 1; number < threads; ++number) workers_[number].search.assist(leader().search);
    return in_parallel(threads, budget, [&](int number, Budget& own) {
      PvSearch& search = workers_[number].search;
      return (number == 0 ? search.best_move(own, task) : search.best_move(own, task.unreported())).score;
    });
  }

  ProofTable proofs_;
  std::deque<Worker> workers_;
};

}  // namespace
}  // namespace lines

std::unique_ptr<Searcher> make_line_searcher(const Rules& rules, std::size_t memory) {
  return std::make_unique<lines::LineSearcher>(rules, memory);
}

}  // namespace tictactoe
