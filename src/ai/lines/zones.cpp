#include "ai/lines/zones.hpp"

namespace tictactoe::lines {
namespace {

constexpr std::size_t memo_count = 2048;

/// The answers to a four or a three.
Replies forced_replies(const Board& board) {
  const Side attacker = board.waiter();
  if (board.has(attacker, ThreatKind::five)) return {board.spots(attacker, ThreatKind::five)};
  return {defences(board), {4, board.spots(attacker, ThreatKind::double_four).front()}};
}

}  // namespace

Replies Zones::replies(int plies, Budget& budget) {
  if (is_threatened(board_)) return forced_replies(board_);
  const Zone zone = after_pass(budget);
  if (zone.inner.all() || zone.plies >= plies) return {empty_among(~Cells())};
  const Spots moves = empty_among(zone.inner);
  return {moves, {zone.plies + 1, moves.front()}};
}

Zones::Zone Zones::after_pass(Budget& budget) {
  memos_.resize(memo_count);
  board_.pass();
  const Zone zone = of_attack(budget);
  board_.undo();
  return zone;
}

/// Follows the table's win for the attacker, who is to move.
Zones::Zone Zones::of_attack(Budget& budget) {
  const std::uint64_t key = board_.key();
  Memo& memo = memos_[key % memo_count];
  if (memo.key == key) return memo.zone;
  if (!budget.spend()) return Zone::whole_board();

  Win win = evident_attack(board_).value_or(Win{});
  if (!win) win = table_.win(key);
  if (!win) win = quick_win_by_fours(board_, budget);
  if (!win) return Zone::whole_board();
  Zone zone;
  if (win.plies > 1) {
    board_.play(win.move);
    zone = of_defence(budget);
    board_.undo();
  }
  zone.add(win.move);
  ++zone.plies;
  if (!budget.spent()) memo = {key, zone};
  return zone;
}

Zones::Zone Zones::of_defence(Budget& budget) {
  const std::optional<Win> evident = evident_defence(board_);
  if (evident && !*evident) return Zone::whole_board();
  Zone zone = of_threat();
  if (evident) return {zone.inner, zone.outer, evident->plies};

  Replies replies;
  if (is_threatened(board_)) {
    replies = forced_replies(board_);
    zone.plies = replies.otherwise.plies;
  } else {
    // The move that the pass stands for is one further mark already.
    const Zone passed = after_pass(budget);
    zone = {zone.inner | passed.outer, ~Cells(), passed.plies + 1};
    replies.moves = empty_among(passed.inner);
  }
  for (const Spot reply : replies.moves) {
    if (zone.inner.all()) break;
    board_.play(reply);
    const Zone next = of_attack(budget);
    board_.undo();
    zone = {zone.inner | next.inner, zone.outer | next.outer, std::max(zone.plies, next.plies + 1)};
  }
  return zone;
}

/// The cells that the attacker's threat needs, and those from which the defender could outrun it.
Zones::Zone Zones::of_threat() const {
  const Side attacker = board_.waiter();
  const Side defender = board_.mover();
  Zone zone;
  const auto makes_three = [&](Spot spot) { return board_.makes_three(defender, spot); };
  for (const Spot spot : vectorised([&] { return spots_where(board_.size(), makes_three); }))
    zone.outer.set(spot);
  if (board_.has(attacker, ThreatKind::five) || !is_threatened(board_)) {
    for (const Spot spot : board_.spots(defender, ThreatKind::four)) zone.inner.set(spot);
    for (const Spot spot : board_.spots(attacker, ThreatKind::five)) zone.add(spot);
    return zone;
  }
  // A three leaves the defender time for a four, which a further mark can prepare.
  zone = {zone.outer, ~Cells()};
  for (const Spot threat : board_.spots(attacker, ThreatKind::double_four)) {
    zone.add(threat);
    for (const Spot five : board_.completions(attacker, threat)) zone.add(five);
  }
  return zone;
}

Spots Zones::empty_among(const Cells& cells) const {
  return spots_where(board_.size(), [&](Spot spot) { return cells[spot] && board_.is_empty(spot); });
}

}  // namespace tictactoe::lines
