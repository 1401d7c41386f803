#include "ai/lines/line_searcher.hpp"

#include "ai/lines/pv_search.hpp"
#include "ai/lines/threat_search.hpp"

namespace tictactoe {
namespace lines {
namespace {

/// For the board, its patterns and the evaluator.
constexpr std::size_t fixed_memory = 512U << 10U;
/// Larger tables lose more to cache misses than they gain.
constexpr std::size_t most_table_memory = 32U << 20U;

std::size_t table_memory(std::size_t memory) {
  return std::min(memory - std::min(memory, fixed_memory), most_table_memory);
}

class LineSearcher final : public Searcher {
 public:
  LineSearcher(const Rules& rules, std::size_t memory)
      : board_(rules),
        threats_(board_, table_memory(memory) / 4),
        search_(board_, table_memory(memory) / 4 * 3) {}

  Proof prove(const Position& position, Budget& budget) override {
    board_.set_up(position);
    return threats_.prove(budget);
  }

  Proof win_within(const Position& position, int plies, Budget& budget) override {
    board_.set_up(position);
    return threats_.win_within(plies, budget);
  }

  Progress choose(const Position& position, Budget& budget, const Task& task) override {
    board_.set_up(position);
    const auto settles = [&](const Proof& proof) { return proof.known() && task.allows(proof.best.move); };
    const bool must_block = board_.has(board_.waiter(), ThreatKind::five);
    Budget glance = budget.part(0.03, must_block ? 200 : 20'000);
    if (const Proof proof = threats_.prove(glance); settles(proof)) return progress_of(proof.best);

    if (const int score = std::abs(search_.best_move(budget, task).score); score > sure_score) {
      Budget check = budget.part(0.5, 20'000);
      const Proof proof = threats_.prove(check);
      if (settles(proof) && proof.best.value.plies <= win_score - score) return progress_of(proof.best);
    }
    return search_.progress();
  }

 private:
  Board board_;
  ThreatSearch threats_;
  PvSearch search_;
};

}  // namespace
}  // namespace lines

std::unique_ptr<Searcher> make_line_searcher(const Rules& rules, std::size_t memory) {
  return std::make_unique<lines::LineSearcher>(rules, memory);
}

}  // namespace tictactoe
