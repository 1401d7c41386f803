#include "ai/driver/best_play.hpp"

namespace tictactoe {
namespace {

/// For a faster win or a slower loss than the proof promises.
constexpr std::uint64_t polish_nodes = 2000;
constexpr std::uint64_t draw_nodes = 50'000;

}  // namespace

MoveValue uphold(Driver& driver, const Position& position, Value value, const Budget& budget) {
  const auto polish = [&] { return budget.part(1, polish_nodes); };
  if (value.outcome == Outcome::draw) return driver.prove(position, budget.part(1, draw_nodes)).best;
  Proof proof = driver.prove(position, polish());
  if (!at_least_as_tight(proof.best.value, value)) {
    // Any defence loses within the length, so the searcher's will do.
    proof = value.outcome == Outcome::win ? driver.win_within(position, value.plies, budget)
                                          : Proof{{driver.search(position, polish(), {}).move, value}};
  }
  return driver.shorten(position, proof, polish()).best;
}

std::vector<Cell> best_play(Driver& driver, Position position, MoveValue first, const Budget& budget) {
  std::vector<Cell> line;
  for (MoveValue next = first; next.value.known();
       next = uphold(driver, position, after(next.value), budget)) {
    line.push_back(next.move);
    position.play(next.move);
    const bool long_draw =
        first.value.outcome == Outcome::draw && std::ssize(line) == position.rules().cell_count();
    if (position.over() || long_draw) break;
  }
  return line;
}

}  // namespace tictactoe
