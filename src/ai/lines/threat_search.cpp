#include "ai/lines/threat_search.hpp"

#include <utility>

#include "ai/lines/proof_costs.hpp"
#include "ai/lines/replay.hpp"

namespace tictactoe::lines {
namespace {

/// Up to this length no shorter win is possible, since wins in one and three plies are never missed.
constexpr int longest_exact = 6;
constexpr std::uint64_t nodes_to_shorten = 4000;
/// The network can misjudge a position badly, so a proof gets this much of the budget whatever it seems to
/// cost.
constexpr double trial_share = 0.1;
/// A move is searched until it costs a little more than it may, so that rounding cannot stall the search.
constexpr float overshoot = 1.01F;

float affordable(const Budget& budget) {
  return costs::most_per_node * static_cast<float>(budget.likely_nodes());
}

std::uint64_t hurried_key(std::uint64_t key, int plies) { return scrambled(key + plies); }

int index_of_best(const Evaluator::Policy& policy, const Spots& moves) {
  return static_cast<int>(std::max_element(policy.begin(), policy.begin() + moves.size()) - policy.begin());
}

float guess_defence(int score, int gap) {
  const float power =
      costs::defence_by_score * static_cast<float>(score) - costs::defence_by_gap * static_cast<float>(gap);
  return costs::least_defence + costs::defence * costs::doubling(power);
}

}  // namespace

Proof ThreatSearch::prove(Budget& budget) {
  if (!board_.winnable()) {
    Spot spot = 0;
    while (!board_.is_empty(spot)) ++spot;
    return {{board_.cell(spot), {Outcome::draw}}, true};
  }
  budget_ = &budget;
  hurried_ = false;
  const std::uint64_t start = budget.nodes();
  const float most = affordable(budget);
  Budget trial = budget.part(trial_share);
  for (Limit limit{longest_win, 1};; limit.cost *= 2) {
    for (const auto& [outcome, step] :
         {std::pair(Outcome::win, &ThreatSearch::attack), {Outcome::loss, &ThreatSearch::defend}}) {
      const Win win = visit(step, limit).win();
      if (!win) continue;
      return proof_of(outcome,
                      shorten(step, win, budget.part(1, nodes_to_shorten + (budget.nodes() - start) / 4)));
    }
    if (budget.spent() || (limit.cost > most && trial.poll()) || limit.cost >= Prospect::hopeless) return {};
  }
}

Proof ThreatSearch::win_within(int plies, Budget& budget) {
  budget_ = &budget;
  hurried_ = true;
  plies = std::min(plies, longest_win);
  // If the last move was outside a zone, the table has the win that follows a pass instead.
  const std::uint64_t offset =
      board_.recent(0) == no_spot ? 0 : Board::key_of(board_.waiter(), board_.recent(0));
  const Win win = Replay(board_, table_, zones_, budget).attack(offset, plies);
  return proof_of(Outcome::win, win ? win : attack({plies, Prospect::hopeless}).win());
}

Proof ThreatSearch::proof_of(Outcome outcome, Win win) const {
  return win ? Proof{{board_.cell(win.move), {outcome, win.plies}}, win.plies <= longest_exact} : Proof{};
}

Win ThreatSearch::shorten(Step step, Win win, Budget budget) {
  Budget* const whole = std::exchange(budget_, &budget);
  hurried_ = true;
  while (win.plies > longest_exact) {
    const Win shorter = visit(step, {win.plies - 2, affordable(budget)}).win();
    if (!shorter) break;
    win = shorter;
  }
  budget_ = whole;
  return win;
}

Prospect ThreatSearch::recall(std::uint64_t key, int plies) const {
  const Prospect known = table_.find(key);
  if (known.win().within(plies)) return known;
  if (hurried_) return table_.find(hurried_key(key, plies));
  return known.won() ? Prospect::of({}) : known;
}

/// `start` is the count of nodes when work on the position began.
Prospect ThreatSearch::remember(std::uint64_t key, int plies, Prospect prospect, std::uint64_t start) {
  const std::uint64_t nodes = budget_->nodes() - start;
  if (prospect.won()) return table_.keep(key, prospect, nodes);
  prospect.cost += costs::per_node * static_cast<float>(nodes);
  return table_.keep(hurried_ ? hurried_key(key, plies) : key, prospect, nodes);
}

/// Whether another thread is searching this move.
bool ThreatSearch::is_taken(Spot move, int plies) const {
  return std::ranges::any_of(
      others_, [&](const Trail* other) { return other->passes(plies - 1, board_.key_after(move)); });
}

Prospect ThreatSearch::visit(Step step, Limit limit) {
  if (others_.empty()) return (this->*step)(limit);
  trail_.enter(limit.plies, board_.key());
  const Prospect found = (this->*step)(limit);
  trail_.leave(limit.plies);
  if (!found.won()) return found;
  for (Trail* other : others_) other->hear_of_win(limit.plies, board_.key());
  return found;
}

/// The move no_spot is a pass.
Prospect ThreatSearch::try_move(Spot move, Step next, Limit limit) {
  budget_->spend();
  move == no_spot ? board_.pass() : board_.play(move);
  const Prospect found = visit(next, {limit.plies - 1, limit.cost});
  board_.undo();
  return found.after(move);
}

/// The attacker is to move.
Prospect ThreatSearch::attack(Limit limit) {
  if (const auto win = evident_attack(board_, limit.plies)) return Prospect::of(*win);
  const Prospect known = recall(board_.key(), limit.plies);
  if (known.won() || known.cost >= limit.cost) return known;
  const std::uint64_t start = budget_->nodes();
  Prospect found;
  if (known.is_new()) found = Prospect::of(quick_win_by_fours(board_, *budget_).within(limit.plies));
  if (!found.won()) {
    const bool must_block = board_.has(board_.waiter(), ThreatKind::five);
    found = must_block ? try_move(five_of(board_, board_.waiter()), &ThreatSearch::defend, limit)
                       : try_attacks(limit);
  }
  return remember(board_.key(), limit.plies, found, start);
}

/// Lists the attacks that look to be within the limit. Returns the least cost among the others.
float ThreatSearch::list_attacks(Limit limit) {
  const Side attacker = board_.mover();
  Spots moves = candidates(board_);
  if (limit.plies < 7) moves.keep_if([&](Spot spot) { return board_.makes_three(attacker, spot); });
  std::vector<Branch>& branches = branches_[limit.plies];
  branches.clear();
  float rest = Prospect::hopeless;
  if (moves.empty()) return rest;

  const Evaluator::Policy policy = evaluator_.policy(moves);
  const int best = policy[index_of_best(policy, moves)];
  const float base =
      costs::least_attack + costs::doubling(-costs::attack_by_score * static_cast<float>(evaluator_.score()));
  const float counters =
      1 + costs::per_counter * static_cast<float>(board_.spots(board_.waiter(), ThreatKind::four).size());
  for (int index = 0; index < moves.size(); ++index) {
    const Spot move = moves[index];
    const auto gap = static_cast<float>(best - policy[index]);
    const ThreatKind threat = board_.threat(attacker, move);
    const float slow = counters * (threat == ThreatKind::none ? costs::quiet : costs::three);
    const float cost = base * costs::doubling(costs::attack_by_gap * gap) *
                       (threat >= ThreatKind::four ? costs::four : slow);
    if (cost < limit.cost || policy[index] == best) {
      table_.prefetch(defenders_key(board_.key_after(move)));
      branches.push_back({move, cost, costs::step * costs::doubling(costs::step_by_gap * gap)});
    } else {
      rest = std::min(rest, cost);
    }
  }
  return rest;
}

/// The position costs as much as its cheapest attack.
Prospect ThreatSearch::try_attacks(Limit limit) {
  const float rest = list_attacks(limit);
  std::vector<Branch>& branches = branches_[limit.plies];
  for (Branch& branch : branches) {
    const Prospect known = recall(defenders_key(board_.key_after(branch.move)), limit.plies - 1);
    if (known.won()) return known.after(branch.move);
    if (!known.is_new()) branch.cost = known.cost * branch.weight;
  }
  while (true) {
    Branch* cheapest = nullptr;
    float least = rest;
    float second = Prospect::hopeless;
    for (Branch& branch : branches) {
      const bool shunned = branch.cost < limit.cost && is_taken(branch.move, limit.plies);
      const float cost =
          shunned ? std::min(branch.cost * costs::crowding, limit.cost / overshoot) : branch.cost;
      second = std::min(second, std::max(cost, least));
      if (cost >= least) continue;
      least = cost;
      cheapest = &branch;
    }
    if (cheapest == nullptr || least >= limit.cost || must_stop(limit.plies)) return Prospect::costing(least);
    const float allowed = std::min(limit.cost, second * costs::patience) * overshoot / cheapest->weight;
    const Prospect found = try_move(cheapest->move, &ThreatSearch::defend, {limit.plies, allowed});
    if (found.won()) return found;
    cheapest->cost = found.cost * cheapest->weight;
  }
}

/// The defender is to move, and loses only if every defence does.
Prospect ThreatSearch::defend(Limit limit) {
  if (const auto win = evident_defence(board_, limit.plies)) return Prospect::of(*win);
  const std::uint64_t key = defenders_key(board_.key());
  const Prospect known = recall(key, limit.plies);
  if (known.won() || known.cost >= limit.cost) return known;
  const std::uint64_t start = budget_->nodes();
  Prospect found = Prospect::of({});
  if (board_.has(board_.waiter(), ThreatKind::five)) {
    found = try_move(five_of(board_, board_.waiter()), &ThreatSearch::attack, limit);
  } else if (!known.is_new() || !quick_win_by_fours(board_, *budget_)) {
    found = is_threatened(board_) ? try_defences(limit) : try_pass(limit);
  }
  return remember(key, limit.plies, found, start);
}

/// After a quiet move, the win that follows a pass shows which replies matter. The likeliest reply is
/// searched alongside, since it often refutes the move.
Prospect ThreatSearch::try_pass(Limit limit) {
  Prospect passed = recall(board_.key_after_pass(), limit.plies - 1);
  if (passed.won()) return try_defences(limit);
  const Spots moves = candidates(board_);
  if (moves.empty()) return Prospect::of({});
  const Spot likeliest = moves[index_of_best(evaluator_.policy(moves), moves)];
  Prospect defended = recall(board_.key_after(likeliest), limit.plies - 1);
  if (defended.is_new()) defended.cost = guess_defence(evaluator_.score(), 0);
  if (passed.is_new()) passed.cost = costs::least_attack;

  const float allowed = limit.cost / costs::unknown_replies * overshoot;
  while (!passed.won()) {
    const float cost = (passed.cost + defended.cost) * costs::unknown_replies;
    if (cost >= limit.cost || must_stop(limit.plies)) return Prospect::costing(cost);
    if (passed.cost >= defended.cost || is_taken(likeliest, limit.plies)) {
      passed = try_move(no_spot, &ThreatSearch::attack, {limit.plies, allowed - defended.cost});
    } else {
      defended = try_move(likeliest, &ThreatSearch::attack, {limit.plies, allowed - passed.cost});
    }
  }
  return try_defences(limit);
}

/// Gives a cost to the branches that are new. They are some of the replies, in the same order.
void ThreatSearch::guess_defences(const Spots& replies, std::vector<Branch>& branches) {
  if (std::ranges::none_of(branches, &Branch::is_new)) return;
  const Evaluator::Policy policy = evaluator_.policy(replies);
  const int best = policy[index_of_best(policy, replies)];
  const int score = evaluator_.score();
  int index = 0;
  for (Branch& branch : branches) {
    while (replies[index] != branch.move) ++index;
    if (branch.is_new) branch.cost = guess_defence(score, best - policy[index]);
  }
}

/// `sibling` is the key after another reply that is known to lose, or 0.
Prospect ThreatSearch::try_defence(Branch branch, std::uint64_t sibling, Limit limit) {
  if (branch.is_new && sibling != 0) {
    const Win win = Replay(board_, table_, zones_, *budget_).answer(branch.move, 0, sibling, limit.plies);
    if (win) return Prospect::of(win);
  }
  return try_move(branch.move, &ThreatSearch::attack, limit);
}

/// The position costs as much as all its defences together. The hardest comes first, as it may hold.
Prospect ThreatSearch::try_defences(Limit limit) {
  const Replies replies = zones_.replies(limit.plies, *budget_);
  Win slowest = replies.otherwise;
  const bool quiet = !is_threatened(board_);
  std::uint64_t sibling = quiet ? board_.key_after_pass() : 0;
  const auto learn = [&](Win win) {
    if (win.plies >= slowest.plies) slowest = win;
    if (!quiet && board_.threat(board_.mover(), win.move) < ThreatKind::four)
      sibling = board_.key_after(win.move);
  };

  std::vector<Branch>& branches = branches_[limit.plies];
  branches.clear();
  for (const Spot reply : replies.moves) table_.prefetch(board_.key_after(reply));
  for (const Spot reply : replies.moves) {
    const Prospect known = recall(board_.key_after(reply), limit.plies - 1);
    if (known.won()) {
      learn(known.win().after(reply));
    } else {
      branches.push_back({reply, known.cost, 1, known.is_new()});
    }
  }
  guess_defences(replies.moves, branches);

  while (!branches.empty()) {
    float sum = 0;
    for (const Branch& branch : branches) sum += branch.cost;
    if (sum >= limit.cost || must_stop(limit.plies)) return Prospect::costing(sum);
    const auto hardest = std::ranges::max_element(branches, {}, [&](const Branch& branch) {
      return is_taken(branch.move, limit.plies) ? 0 : branch.cost;
    });
    const Prospect found =
        try_defence(*hardest, sibling, {limit.plies, limit.cost * overshoot - (sum - hardest->cost)});
    *hardest = {hardest->move, found.cost};
    if (!found.won()) continue;
    learn(found.win());
    branches.erase(hardest);
  }
  return Prospect::of(slowest);
}

}  // namespace tictactoe::lines
