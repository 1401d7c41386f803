#include "ai/lines/replay.hpp"

namespace tictactoe::lines {

Win Replay::attack(std::uint64_t offset, int plies) {
  if (const auto win = evident_attack(board_, plies)) return *win;
  if (const Win known = table_.win(board_.key(), plies)) return known;
  const std::uint64_t start = budget_.nodes();
  Win win = quick_win_by_fours(board_, budget_).within(plies);
  if (!win) win = copy_move(offset, plies);
  if (win) table_.keep(board_.key(), Prospect::of(win), budget_.nodes() - start);
  return win;
}

Win Replay::copy_move(std::uint64_t offset, int plies) {
  const bool must_block = board_.has(board_.waiter(), ThreatKind::five);
  const Spot move = must_block ? five_of(board_, board_.waiter()) : table_.win(board_.key() ^ offset).move;
  if (move == no_spot || !board_.is_empty(move) || !budget_.spend()) return {};
  board_.play(move);
  const Win win = defend(offset, plies - 1);
  board_.undo();
  return win.after(move);
}

Win Replay::defend(std::uint64_t offset, int plies) {
  if (const auto win = evident_defence(board_, plies)) return *win;
  const std::uint64_t key = defenders_key(board_.key());
  if (const Win known = table_.win(key, plies)) return known;
  const std::uint64_t start = budget_.nodes();
  std::uint64_t sibling = 0;
  if (!is_threatened(board_)) {
    board_.pass();
    sibling = board_.key();
    const Win passed = attack(offset, plies - 1);
    board_.undo();
    if (!passed) return {};
  }
  auto [replies, slowest] = zones_.replies(plies, budget_);
  for (const Spot reply : replies) {
    const Win win = answer(reply, offset, sibling, plies);
    if (!win) return {};
    if (win.plies >= slowest.plies) slowest = win;
    if (sibling == 0) sibling = board_.key_after(reply);
  }
  return table_.keep(key, Prospect::of(slowest), budget_.nodes() - start).win();
}

Win Replay::answer(Spot reply, std::uint64_t offset, std::uint64_t sibling, int plies) {
  if (!budget_.spend()) return {};
  const std::uint64_t before = board_.key();
  board_.play(reply);
  if (!table_.win(board_.key() ^ offset)) {
    // A four and its block mostly change nothing, so the position before them is the best twin.
    const bool four = board_.has(board_.waiter(), ThreatKind::five);
    offset = four ? before ^ board_.key_after(five_of(board_, board_.waiter())) : sibling ^ board_.key();
  }
  const Win win = attack(offset, plies - 1);
  board_.undo();
  return win.after(reply);
}

}  // namespace tictactoe::lines
