#include "tictactoe/ai/engine.hpp"

#include "ai/driver/analyst.hpp"
#include "ai/driver/forced_move.hpp"

namespace tictactoe {
namespace {

/// What may be spent on the value of a move that is forced anyway.
constexpr std::uint64_t forced_move_nodes = 500;

}  // namespace

struct Engine::State {
  std::size_t memory = 0;
  std::uint64_t nodes = 0;
  std::optional<Searchers> searchers = {};

  /// The last game's tables are freed before the next one's are made.
  Searchers& searchers_for(const Rules& rules) {
    return searchers && searchers->rules() == rules ? *searchers : searchers.emplace(rules, memory);
  }
};

Value Analysis::value_of(Cell move) const {
  const auto found = std::ranges::find(values, move, &MoveValue::move);
  return found == values.end() ? Value{} : found->value;
}

Engine::Engine(std::size_t memory) : state_(std::make_unique<State>()) { state_->memory = memory; }

Engine::~Engine() = default;

Analysis Engine::analyze(const Position& position, const Limits& limits) {
  if (position.over()) return {{}, std::nullopt, true};
  Budget budget(limits, state_->nodes);
  return analyze_moves(state_->searchers_for(position.rules()), position, budget);
}

MoveValue Engine::best_move(const Position& position, const Limits& limits) {
  Budget budget(limits, state_->nodes);
  Searchers& searchers = state_->searchers_for(position.rules());
  const auto forced = forced_move(position);
  if (!forced) return searchers.choose(position, budget);

  const Position next = position.after(*forced);
  if (next.over()) return {*forced, value_of_ending(next)};
  Budget glance = budget.part(1, forced_move_nodes);
  return {*forced, before(searchers.prove(next, glance).best.value)};
}

void Engine::forget() { state_->searchers.reset(); }

std::uint64_t Engine::nodes() const { return state_->nodes; }

}  // namespace tictactoe
