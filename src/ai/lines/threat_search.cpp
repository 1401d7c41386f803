#include "ai/lines/threat_search.hpp"

#include "ai/lines/tactics.hpp"

namespace tictactoe::lines {
namespace {

constexpr int longest_win = 81;
constexpr int most_threes = 12;
constexpr int any_threes = 100;
/// Up to this length no shorter win is possible, since wins in one and three plies are never missed.
constexpr int longest_exact = 6;
constexpr std::uint64_t nodes_to_shorten = 4000;

}  // namespace

Proof ThreatSearch::prove(Budget& budget) {
  if (!board_.winnable()) {
    Spot spot = 0;
    while (!board_.is_empty(spot)) ++spot;
    return {{board_.cell(spot), {Outcome::draw}}, true};
  }
  const bool threatened = board_.has(board_.waiter(), ThreatKind::double_four);
  Budget share = budget.part(threatened ? 0.5 : 1.0);
  const Proof win = win_within(longest_win, share);
  return win.known() ? win : proof_of(Outcome::loss, deepen(&ThreatSearch::defend, longest_win, budget));
}

Proof ThreatSearch::win_within(int plies, Budget& budget) {
  return proof_of(Outcome::win, deepen(&ThreatSearch::attack, plies, budget));
}

Proof ThreatSearch::proof_of(Outcome outcome, Win win) const {
  return win.plies > 0 ? Proof{{board_.cell(win.move), {outcome, win.plies}}, win.plies <= longest_exact}
                       : Proof{};
}

/// Allows fours alone, then one three more each time; then looks briefly for a shorter win.
ThreatSearch::Win ThreatSearch::deepen(Step step, int plies, Budget& budget) {
  budget_ = &budget;
  Win win;
  for (int threes = 0; threes <= most_threes && win.plies == 0; ++threes) {
    const std::uint64_t refused = threes_refused_;
    win = (this->*step)({plies, threes, no_spot, threes > 0});
    if (budget.spent() || (threes > 0 && threes_refused_ == refused)) break;
  }
  if (win.plies <= longest_exact) return win;

  Budget rest = budget.part(1.0, nodes_to_shorten);
  budget_ = &rest;
  for (const int threes : {0, most_threes}) {
    while (win.plies > longest_exact) {
      const Win shorter = (this->*step)({win.plies - 2, threes, no_spot, threes > 0});
      if (shorter.plies == 0) break;
      win = shorter;
    }
  }
  return win;
}

/// The attacker is to move.
ThreatSearch::Win ThreatSearch::attack(Means means) {
  const Side attacker = board_.mover();
  if (board_.has(attacker, ThreatKind::five)) return {1, five_of(board_, attacker)};
  const int fives_to_block = board_.count(board_.waiter(), ThreatKind::five);
  if (fives_to_block > 1 || means.plies < 3) return {};
  for (const Spot move : board_.spots(attacker, ThreatKind::double_four)) {
    if (fives_to_block == 0 || board_.threat(board_.waiter(), move) == ThreatKind::five) return {3, move};
  }
  if (means.plies < 5) return {};

  const Entry known = table_.find(board_.key());
  if (known.won && known.plies <= means.plies) return {known.plies, known.spot};
  if (!known.won && known.plies >= means.plies && known.threes >= means.threes &&
      (known.spot == no_spot || known.spot == means.previous)) {
    if (known.threes != any_threes) ++threes_refused_;
    return {};
  }

  const std::uint64_t refused = threes_refused_;
  const std::uint64_t start = budget_->nodes();
  const Win win =
      fives_to_block > 0 ? try_threat(five_of(board_, board_.waiter()), means) : try_threats(means);
  if (threes_refused_ == refused) means.threes = any_threes;
  if (win.plies > 0 || (!known.won && !budget_->spent())) remember(means, win, budget_->nodes() - start);
  return win;
}

void ThreatSearch::remember(Means means, Win win, std::uint64_t nodes) {
  Entry entry{board_.key(), win.plies > 0};
  entry.plies = entry.won ? win.plies : means.plies;
  entry.threes = means.threes;
  entry.worth = std::bit_width(nodes);
  entry.spot = entry.won ? win.move : means.previous;
  table_.store(entry);
}

ThreatSearch::Win ThreatSearch::try_threats(Means means) {
  const Side attacker = board_.mover();
  const Spots threats = board_.spots(attacker, ThreatKind::open_three);
  for (const ThreatKind kind : {ThreatKind::four_three, ThreatKind::double_three, ThreatKind::four_plus,
                                ThreatKind::open_three, ThreatKind::four}) {
    const bool strong = kind == ThreatKind::four_three || kind == ThreatKind::double_three;
    const int threes = means.threes - (kind < ThreatKind::four ? 1 : 0);
    for (const Spot move : threats) {
      if (board_.threat(attacker, move) != kind) continue;
      if (!strong && means.previous != no_spot && !board_.aligned(means.previous, move)) continue;
      if (threes < 0) {
        ++threes_refused_;
        break;
      }
      const Win win = try_threat(move, {means.plies, threes, means.focused ? move : no_spot, means.focused});
      if (win.plies > 0) return win;
    }
  }
  return {};
}

ThreatSearch::Win ThreatSearch::try_threat(Spot move, Means means) {
  if (!budget_->spend()) return {};
  --means.plies;
  board_.play(move);
  const Win win = defend(means);
  board_.undo();
  return win.plies > 0 ? Win{win.plies + 1, move} : Win{};
}

/// The defender is to move, and loses only if every defence does.
ThreatSearch::Win ThreatSearch::defend(Means means) {
  const Side attacker = board_.waiter();
  if (board_.has(board_.mover(), ThreatKind::five) || !board_.has(attacker, ThreatKind::double_four))
    return {};
  const int fives = board_.count(attacker, ThreatKind::five);
  if (fives > 1) return {2, five_of(board_, attacker)};
  if (means.plies < 4 || (fives == 0 && board_.has(board_.mover(), ThreatKind::double_four))) return {};

  const Spots replies = fives > 0 ? board_.spots(attacker, ThreatKind::five) : defences(board_);
  // Any other move loses to a double four, in four plies.
  if (replies.empty()) return {4, board_.spots(attacker, ThreatKind::double_four).front()};
  --means.plies;
  Win slowest;
  for (const Spot reply : replies) {
    if (!budget_->spend()) return {};
    board_.play(reply);
    const Win win = attack(means);
    board_.undo();
    if (win.plies == 0) return {};
    if (win.plies + 1 > slowest.plies) slowest = {win.plies + 1, reply};
  }
  return slowest;
}

}  // namespace tictactoe::lines
