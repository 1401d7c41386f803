#include "ai/lines/line_searcher.hpp"

#include "ai/lines/prover.hpp"
#include "ai/lines/search.hpp"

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
        prover_(board_, table_memory(memory) / 4),
        search_(board_, table_memory(memory) / 4 * 3) {}

  Proof prove(const Position& position, Budget& budget) override {
    board_.set_up(position);
    return prover_.prove(budget);
  }

  MoveValue choose(const Position& position, Budget& budget) override {
    board_.set_up(position);
    const bool must_block = board_.has(board_.waiter(), Threat::five);
    Budget glance = budget.part(0.03, must_block ? 200 : 20'000);
    const MoveValue proven = prover_.prove(glance).best;
    if (proven.value.outcome != Outcome::unknown) return proven;

    const ScoredMove estimate = search_.best_move(budget);
    if (std::abs(estimate.score) > sure_score) {
      Budget check = budget.part(0.5, 20'000);
      const MoveValue confirmed = prover_.prove(check).best;
      const bool as_short = confirmed.value.plies <= win_score - std::abs(estimate.score);
      if (confirmed.value.outcome != Outcome::unknown && as_short) return confirmed;
    }
    return {board_.cell(estimate.move), {}};
  }

 private:
  Board board_;
  Prover prover_;
  Search search_;
};

}  // namespace
}  // namespace lines

std::unique_ptr<Searcher> make_line_searcher(const Rules& rules, std::size_t memory) {
  return std::make_unique<lines::LineSearcher>(rules, memory);
}

}  // namespace tictactoe
