#include "tictactoe/ai/engine.hpp"

#include "ai/driver/analysis.hpp"

namespace tictactoe {

Value Analysis::value_of(Cell move) const {
  const auto found = std::ranges::find(values, move, &MoveValue::move);
  return found == values.end() ? Value{} : found->value;
}

Engine::Engine(std::size_t memory) : memory_(memory) {}

Engine::~Engine() = default;

Analysis Engine::analyze(const Position& position, const Limits& limits) {
  return analyze_fully(driver(position.rules()), position, Budget(limits, nodes_), limits.report);
}

MoveValue Engine::best_move(const Position& position, const Limits& limits) {
  return driver(position.rules()).best_move(position, Budget(limits, nodes_), {limits.report});
}

void Engine::forget() { driver_.reset(); }

Driver& Engine::driver(const Rules& rules) {
  if (driver_ && driver_->rules() != rules) forget();
  if (!driver_) driver_ = std::make_unique<Driver>(rules, memory_, nodes_);
  return *driver_;
}

}  // namespace tictactoe
