#include "ai/solver/blockade.hpp"

#include <algorithm>
#include <functional>

#include "ai/solver/involvement.hpp"
#include "ai/solver/pairing.hpp"

namespace tictactoe {
namespace {

/// A little more than on 7x7 with a line of five, after a mark in the middle.
constexpr int most_potential = 5 * Goal::full_weight / 2;
constexpr std::size_t moves_to_pair = 6;
constexpr std::size_t moves_to_search = 3;
constexpr int bold_slack = 10;
constexpr int nodes_per_pairing = 2;

/// The defender's moves, the likeliest first. A pairing must answer every goal, so their number counts for
/// more here than in the potential.
std::vector<int> blocks(const Goals& goals) {
  constexpr std::array urgency{0, 0, 16, 10, 7, 5, 4};
  std::array<int, set_capacity> weights{};
  for (const Goal& goal : goals.all()) {
    for (const int cell : EachBit(goal.missing)) weights[cell] += urgency[goal.size];
  }
  std::vector<int> cells;
  cells.reserve(set_capacity);
  const CellSet answers =
      goals.last_cells() != 0 ? goals.last_cells() : goals.cells() & goals.fork_stoppers();
  for (const int cell : EachBit(answers)) cells.push_back(cell);
  std::ranges::sort(cells, {}, [&](int cell) { return cell - set_capacity * weights[cell]; });
  return cells;
}

}  // namespace

bool Blockade::is_likely(const Goals& goals) {
  return goals.cells() != 0 && goals.all().size() <= most_paired_goals && goals.potential() <= most_potential;
}

bool Blockade::holds(const Goals& goals, CellSet moves, Budget& budget) {
  return goals.last_cells() == 0 && try_attacks(goals, moves, 0, budget);
}

std::optional<int> Blockade::holding_move(const Goals& goals, Budget& budget) {
  const auto defence = defend(goals, 0, 0, budget);
  return defence ? std::optional(defence->move) : std::nullopt;
}

Blockade::Zone Blockade::attack(const Goals& goals, std::size_t ply, Budget& budget) {
  if (goals.last_cells() != 0 || !budget.spend()) return std::nullopt;
  if (2 * goals.potential() < Goal::full_weight) return goals.cells();
  // A failure has no zone to store, so it has a key of its own.
  const std::uint64_t failure = ~goals.hash();
  if (const CellSet zone = table_.find(goals.hash()).zone; zone != 0) return zone;
  if (table_.find(failure).zone != 0) return std::nullopt;
  const Zone zone = try_attacks(goals, goals.cells(), ply, budget);
  if (zone || !budget.spent()) table_.store({zone ? goals.hash() : failure, zone.value_or(goals.cells())});
  return zone;
}

/// A move outside the zone of one defence fails against it too, so each defence leaves fewer moves to try.
Blockade::Zone Blockade::try_attacks(const Goals& goals, CellSet moves, std::size_t ply, Budget& budget) {
  const Involvement involvement{goals};
  std::vector<int> order;
  involvement.sort(moves & goals.cells(), order);
  CellSet zone = 0;
  CellSet tried = 0;
  for (const int move : order) {
    if ((moves & only(move)) == 0) continue;
    if (const CellSet better = involvement.companions(move) & tried; better != 0) {
      zone |= only(first_of(better));
      continue;
    }
    const auto defence = defend(after(goals, only(move), 0, ply), moves, ply + 1, budget);
    if (!defence) return std::nullopt;
    zone |= defence->zone;
    moves &= defence->zone;
    tried |= only(move);
  }
  return zone;
}

/// It prefers a zone with few of the cells in `spared`.
std::optional<Blockade::Defence> Blockade::defend(const Goals& goals, CellSet spared, std::size_t ply,
                                                  Budget& budget) {
  const std::vector<int> moves = blocks(goals);
  const auto first = [&](std::size_t count) { return std::span(moves).first(std::min(count, moves.size())); };
  for (const int move : first(moves_to_pair)) {
    for (int node = 0; node < nodes_per_pairing; ++node) budget.spend();
    const Zone pairs = find_pairing(after(goals, 0, only(move), ply), bold_slack, spared);
    if (pairs) return Defence{move, *pairs | only(move)};
  }
  for (const int move : first(moves_to_search)) {
    const Zone zone = attack(after(goals, 0, only(move), ply), ply + 1, budget);
    if (zone) return Defence{move, *zone | only(move)};
  }
  return std::nullopt;
}

const Goals& Blockade::after(const Goals& goals, CellSet attacked, CellSet blocked, std::size_t ply) {
  if (ply == frames_.size()) frames_.emplace_back();
  frames_[ply].assign(goals.all(), attacked, blocked, set_capacity);
  return frames_[ply];
}

}  // namespace tictactoe
