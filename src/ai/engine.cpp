#include "tictactoe/ai/engine.hpp"

#include "ai/budget.hpp"

namespace tictactoe {
namespace {

constexpr int certain = rank({Outcome::win, 0});

/// Alpha-beta over the rules themselves, to a fixed depth.
struct PlainSearch {
  Position position;
  Budget& budget;
  bool cut_short = false;

  int score(Cell move, int ply, int depth, int alpha, int beta) {
    const Mark side = position.turn();
    position.play(move);
    int result = 0;
    if (position.over()) {
      const Mark won = winner(position.status());
      if (won != Mark::none) result = won == side ? certain - ply : ply - certain;
    } else if (ply == depth || !budget.spend()) {
      cut_short = true;
    } else {
      result = beta;
      for (Cell reply : position.legal_moves()) {
        result = std::min(result, -score(reply, ply + 1, depth, -result, -alpha));
        if (result <= alpha) break;
      }
    }
    position.undo();
    return result;
  }
};

}  // namespace

struct Engine::State {
  std::uint64_t nodes = 0;
};

Value Analysis::value_of(Cell move) const {
  const auto found = std::ranges::find(values, move, &MoveValue::move);
  return found == values.end() ? Value{} : found->value;
}

Engine::Engine(std::size_t /*memory*/) : state_(std::make_unique<State>()) {}
Engine::~Engine() = default;

Analysis Engine::analyze(const Position& position, const Limits& limits) {
  Budget budget(limits, state_->nodes);
  Analysis analysis;
  for (Cell move : position.legal_moves()) analysis.values.push_back({move, {}});
  for (int depth = 1; !analysis.solved && !budget.poll(); ++depth) {
    analysis.solved = true;
    for (auto& [move, value] : analysis.values) {
      if (value.outcome != Outcome::unknown) continue;
      PlainSearch search{position, budget};
      const int score = search.score(move, 1, depth, -certain, certain);
      if (score != 0) value = {score > 0 ? Outcome::win : Outcome::loss, certain - std::abs(score)};
      if (score == 0 && !search.cut_short) value = {Outcome::draw};
      analysis.solved = analysis.solved && value.outcome != Outcome::unknown && !budget.spent();
    }
  }
  const auto best =
      std::ranges::max_element(analysis.values, {}, [](auto& each) { return rank(each.value); });
  if (best != analysis.values.end()) analysis.best = best->move;
  return analysis;
}

MoveValue Engine::best_move(const Position& position, const Limits& limits) {
  const Analysis analysis = analyze(position, limits);
  const Cell move = analysis.best.value_or(Cell{});
  return {move, analysis.value_of(move)};
}

std::uint64_t Engine::nodes() const { return state_->nodes; }

}  // namespace tictactoe
