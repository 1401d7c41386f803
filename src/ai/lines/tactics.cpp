#include "ai/lines/tactics.hpp"

#include "ai/vectorised.hpp"

namespace tictactoe::lines {
namespace {

/// The cells where the mover's mark stops the waiter's double four at `spot`.
Spots spoilers(const Board& board, Spot spot) {
  Spots found = board.completions(board.waiter(), spot);
  const bool one_too_few = found.size() == 2;
  found.keep_if([&](Spot /*completion*/) { return one_too_few; });
  found.add(spot);
  return found;
}

}  // namespace

Spots defences(const Board& board) {
  const Spots threats = board.spots(board.waiter(), ThreatKind::double_four);
  Spots found = spoilers(board, threats.front());
  for (const Spot threat : threats) {
    if (threat == threats.front()) continue;
    const Spots others = spoilers(board, threat);
    found.keep_if([&](Spot spot) { return others.contains(spot); });
  }
  found.keep_if([&](Spot spot) { return board.threat(board.mover(), spot) < ThreatKind::four; });
  for (const Spot four : board.spots(board.mover(), ThreatKind::four)) found.add(four);
  return found;
}

std::optional<Win> evident_attack(const Board& board, int plies) {
  const Side attacker = board.mover();
  if (board.has(attacker, ThreatKind::five)) return Win{1, five_of(board, attacker)}.within(plies);
  const int fives_to_block = board.count(board.waiter(), ThreatKind::five);
  if (fives_to_block > 1 || plies < 3) return Win{};
  for (const Spot move : board.spots(attacker, ThreatKind::double_four)) {
    if (fives_to_block == 0 || board.threat(board.waiter(), move) == ThreatKind::five) return Win{3, move};
  }
  if (plies < 5) return Win{};
  return std::nullopt;
}

std::optional<Win> evident_defence(const Board& board, int plies) {
  if (board.has(board.mover(), ThreatKind::five)) return Win{};
  const int fives = board.count(board.waiter(), ThreatKind::five);
  if (fives > 1) return Win{2, five_of(board, board.waiter())}.within(plies);
  if (plies < 4 || (fives == 0 && board.has(board.mover(), ThreatKind::double_four))) return Win{};
  return std::nullopt;
}

Spots candidates(const Board& board) {
  const bool threatened = is_threatened(board);
  Spots found = threatened ? defences(board) : Spots();
  if (threatened) {
    if (found.empty()) found.add(board.spots(board.waiter(), ThreatKind::double_four).front());
    return found;
  }
  const auto active = [&](Spot spot) { return is_active(board.shapes(spot)); };
  found = vectorised([&] { return spots_where(board.size(), active); });
  if (found.empty()) found = spots_where(board.size(), [&](Spot spot) { return board.shapes(spot) != 0; });
  return found;
}

Win quick_win_by_fours(Board& board, Budget& budget, Spot previous) {
  const Side mover = board.mover();
  const Side waiter = board.waiter();
  if (!board.has(mover, ThreatKind::four_plus)) return {};
  Spots fours = board.spots(mover, ThreatKind::four_plus);
  const bool must_block = board.has(waiter, ThreatKind::five);
  fours.keep_if([&](Spot spot) {
    if (must_block) return board.threat(waiter, spot) == ThreatKind::five;
    return previous == no_spot || board.threat(mover, spot) >= ThreatKind::four_three ||
           board.aligned(previous, spot);
  });
  for (const Spot four : fours) {
    if (board.threat(mover, four) == ThreatKind::double_four) return {3, four};
    if (board.threat(mover, four) != ThreatKind::four_three) continue;
    if (board.threat(waiter, board.completions(mover, four).front()) < ThreatKind::four) return {5, four};
  }
  for (const Spot four : fours) {
    const Spot block = board.completions(mover, four).front();
    if (board.threat(waiter, block) >= ThreatKind::double_four || !budget.spend()) continue;
    board.play(four);
    board.play(block);
    const int plies = quick_win_by_fours(board, budget, four).plies;
    board.undo();
    board.undo();
    if (plies > 0) return {plies + 2, four};
  }
  return {};
}

}  // namespace tictactoe::lines
