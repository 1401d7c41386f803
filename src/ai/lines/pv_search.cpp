#include "ai/lines/pv_search.hpp"

#include "ai/geometry.hpp"
#include "ai/lines/tactics.hpp"

namespace tictactoe::lines {
namespace {

constexpr int max_depth = 60 * one_ply;
constexpr int singular_depth = 5 * one_ply;
/// With more, an entry's worth would outgrow its bits.
constexpr int most_searches = 1900;
constexpr int first_window = 50;
/// Fitted to self-play: a searched score foretells the result less surely than the network's odds say.
constexpr double searched_odds = 0.9;
/// Once the result is clear, this many more iterations look for a faster win or a slower loss.
constexpr int decided_iterations = 4;

bool is_decided(int score) { return std::abs(score) > sure_score; }

/// The score as seen from `plies` earlier.
int from_earlier(int score, int plies) {
  if (!is_decided(score)) return score;
  return score > 0 ? score - plies : score + plies;
}

/// Four times the logarithm to base 2, roughly, of a positive number.
int quarter_bits(int number) {
  const int whole = std::bit_width(static_cast<unsigned>(number)) - 1;
  return 4 * whole + ((4 * number >> whole) & 3);
}

}  // namespace

PvSearch::PvSearch(Board& board, std::size_t memory, const Weights& weights, const Selectivity& selectivity)
    : board_(board),
      selectivity_(selectivity),
      evaluator_(board, weights),
      history_(board, selectivity_),
      memory_(memory),
      table_(std::make_shared<HashTable<Entry>>(memory)) {}

ScoredMove PvSearch::best_move(Budget& budget, const Task& task) {
  finished_depth_ = 0;
  root_moves_ = root_moves(task);
  if (root_moves_.empty()) {  // Every move that is left loses.
    Spot spot = 0;
    while (!board_.is_empty(spot) || !task.allows(board_.cell(spot))) ++spot;
    return best_ = {spot, board_.winnable() ? -sure_score : 0};
  }
  best_ = {task.needs_estimate ? no_spot : obvious_move(), evident_score(0).value_or(0)};
  if (best_.move != no_spot) return best_;
  budget_ = &budget;
  task_ = &task;
  age_table();
  best_ = {likeliest_move(), task.needs_estimate ? evaluator_.score() : 0};
  int decided = 0;
  for (int depth = one_ply; depth <= max_depth && decided <= decided_iterations; depth += one_ply) {
    search_root(depth);
    if (budget.spent()) break;
    finished_depth_ = depth;
    if (task.report) task.report(progress());
    decided = is_decided(best_.score) ? decided + 1 : 0;
  }
  return best_;
}

Progress PvSearch::progress() {
  const double log_odds = searched_odds * best_.score / weight_unit;
  Progress found{finished_depth_ / one_ply, board_.cell(best_.move), {}, estimate_at(log_odds)};
  for (Spot move = best_.move; move != no_spot && board_.is_empty(move);) {
    found.line.push_back(board_.cell(move));
    const bool wins = board_.threat(board_.mover(), move) == ThreatKind::five;
    board_.play(move);
    if (wins) break;
    move = five_to_take() != no_spot ? five_to_take() : static_cast<Spot>(table_->find(board_.key()).move);
  }
  for (std::size_t ply = 0; ply < found.line.size(); ++ply) board_.undo();
  return found;
}

/// Lets new entries replace older and deeper ones.
void PvSearch::age_table() {
  if (++searches_ < most_searches) return;
  searches_ = 0;
  table_ = std::make_shared<HashTable<Entry>>(memory_);
}

/// The mover's five, or else the block of the waiter's.
Spot PvSearch::five_to_take() const {
  for (const Side side : {board_.mover(), board_.waiter()}) {
    if (board_.has(side, ThreatKind::five)) return five_of(board_, side);
  }
  return no_spot;
}

Spots PvSearch::root_moves(const Task& task) const {
  const bool must_block = board_.has(board_.waiter(), ThreatKind::five);
  Spots moves = must_block ? board_.spots(board_.waiter(), ThreatKind::five) : candidates(board_);
  moves.keep_if([&](Spot spot) { return task.allows(board_.cell(spot)); });
  if (moves.empty() || std::ranges::any_of(moves, [&](Spot spot) { return is_active(board_.shapes(spot)); }))
    return moves;
  // With no mark in play the network sees nothing, so take the middle.
  const Spot middle =
      std::ranges::min(moves, {}, [&](Spot spot) { return remoteness(board_.rules(), board_.cell(spot)); });
  moves.keep_if([&](Spot spot) { return spot == middle; });
  return moves;
}

Spot PvSearch::obvious_move() const {
  if (const Spot five = five_to_take(); five != no_spot) return five;
  const Spots wins = board_.spots(board_.mover(), ThreatKind::double_four);
  if (!wins.empty()) return wins.front();
  return root_moves_.size() == 1 ? root_moves_.front() : no_spot;
}

/// The table's move, or else the policy's.
Spot PvSearch::likeliest_move() {
  if (const auto known = static_cast<Spot>(table_->find(board_.key()).move); root_moves_.contains(known))
    return known;
  MoveOrder order(board_, evaluator_, history_, 0, no_spot);
  while (const auto move = order.next()) {
    if (root_moves_.contains(move->spot)) return move->spot;
  }
  return root_moves_.front();
}

/// Searches in a narrow window around the last score, and widens it until the score falls inside.
void PvSearch::search_root(int depth) {
  root_depth_ = depth;
  int width = depth > 3 * one_ply && !is_decided(best_.score) ? first_window : 2 * win_score;
  Node root{std::max(best_.score - width, -win_score), std::min(best_.score + width, win_score), depth, 0};
  while (true) {
    root.hint = best_.move;
    const int score = search_moves(root).score;
    if (budget_->spent() || (score > root.alpha && score < root.beta)) return;
    width = std::abs(score) >= sure_score ? 2 * win_score : 2 * width;
    if (score <= root.alpha) root.alpha = std::max(score - width, -win_score);
    if (score >= root.beta) root.beta = std::min(score + width, win_score);
  }
}

/// The score means nothing once the budget is spent.
int PvSearch::search(Node node) {
  if (!budget_->spend()) return 0;
  if (const auto score = evident_score(node.ply)) return *score;
  if (board_.has(board_.waiter(), ThreatKind::five)) {
    board_.play(five_of(board_, board_.waiter()));
    const int score = -search({-node.beta, -node.alpha, node.depth, node.ply + 1});
    board_.undo();
    return score;
  }
  // No win from here is as fast as one that is already known.
  if (const int fastest = win_score - node.ply - 5; fastest <= node.alpha) return fastest;
  if (const int fastest = -win_score + node.ply + 4; fastest >= node.beta) return fastest;

  Entry known = table_->find(board_.key());
  known.score = from_earlier(known.score, node.ply);
  const Bound needed = known.score >= node.beta ? lower_bound : upper_bound;
  const bool deep_enough = known.depth >= node.depth || is_decided(known.score);
  if (!node.is_pv() && deep_enough && (known.bound & needed) != 0) return known.score;

  node.static_eval = known.static_eval != no_score
                         ? known.static_eval
                         : std::clamp(evaluator_.score(), 1 - sure_score, sure_score - 1);
  if (const auto score = score_without_moves(node, known)) return *score;

  if (known.move != no_spot && board_.is_empty(known.move)) {
    node.hint = known.move;
    node.extension = singular_extension(node, known);
  } else if (node.depth > 3 * one_ply) {
    node.depth -= selectivity_.reduction_unhinted;
  }
  const ScoredMove best = search_moves(node);
  const Bound within = best.score > node.alpha ? both_bounds : upper_bound;
  const Bound bound = best.score >= node.beta ? lower_bound : within;
  remember(node, best, bound);
  const int error = best.score - node.static_eval;
  const bool telling =
      (bound & (error > 0 ? lower_bound : upper_bound)) != 0 && std::abs(best.score) < sure_score;
  if (telling && !budget_->spent()) history_.correct(error, node.depth);
  return best.score;
}

/// Wins and losses that the threat counts show by themselves.
std::optional<int> PvSearch::evident_score(int ply) const {
  const Side mover = board_.mover();
  const Side waiter = board_.waiter();
  if (board_.has(mover, ThreatKind::five)) return win_score - ply - 1;
  const int fives = board_.count(waiter, ThreatKind::five);
  if (fives > 1) return -win_score + ply + 2;
  if (fives == 0 && board_.has(mover, ThreatKind::double_four)) return win_score - ply - 3;
  if (board_.count(mover, ThreatKind::double_three) > 0 && !board_.has(waiter, ThreatKind::four)) {
    return win_score - ply - 5;
  }
  if (ply >= max_ply) return 0;
  return std::nullopt;
}

/// Settles a position that is far outside the window, is won by fours, or lies at the horizon.
std::optional<int> PvSearch::score_without_moves(const Node& node, const Entry& known) {
  const bool threatened = board_.has(board_.waiter(), ThreatKind::double_four);
  const bool at_horizon = node.depth <= (threatened ? -selectivity_.defence_overrun : 0);
  const auto margin = [&](int base, int per_ply) {
    return at_horizon ? 0 : base + per_ply * std::max(node.depth, 0) / one_ply;
  };
  int likely = shifted(node.static_eval, history_.correction(), sure_score);
  if ((known.bound & (known.score > likely ? lower_bound : upper_bound)) != 0) likely = known.score;
  const bool may_skip = at_horizon || (!node.is_pv() && !is_decided(node.beta));

  const int futility = selectivity_.futility_base + (threatened ? selectivity_.futility_threatened : 0);
  if (may_skip && likely - margin(futility, selectivity_.futility_per_ply) >= node.beta) {
    if (known.static_eval == no_score) remember(node, {}, no_bound);
    return likely;
  }
  if (known.bound == no_bound) {
    Node leaf = node;
    leaf.depth = 0;
    const int plies = quick_win_by_fours(board_, *budget_).plies;
    if (plies > 0) {
      remember(leaf, {no_spot, win_score - node.ply - plies}, lower_bound);
      return win_score - node.ply - plies;
    }
    if (at_horizon) remember(leaf, {no_spot, likely}, both_bounds);
  }
  const bool hopeless = likely + margin(selectivity_.razor_base, selectivity_.razor_per_ply) <= node.alpha;
  if (at_horizon || (may_skip && hopeless)) return likely;
  return std::nullopt;
}

int PvSearch::singular_extension(const Node& node, const Entry& known) {
  if (node.depth < singular_depth || (known.bound & lower_bound) == 0 || is_decided(known.score) ||
      known.depth < node.depth - 3 * one_ply || node.ply * one_ply > 2 * root_depth_) {
    return 0;
  }
  const int bar = known.score - selectivity_.singular_margin;
  Node others{bar - 1, bar, node.depth / 2, node.ply};
  others.banned = node.hint;
  return search_moves(others).score < bar ? selectivity_.singular_extension : 0;
}

ScoredMove PvSearch::search_moves(Node node) {
  ScoredMove best{no_spot, -win_score};
  Spots tried;
  // Returns whether the search of this position is over.
  const auto try_move = [&](MoveOrder::Move move) {
    const int score =
        node.ply == 0 ? search_root_move(node, move, tried.size()) : search_move(node, move, tried.size());
    if (budget_->spent()) return true;
    tried.add(move.spot);
    best.score = std::max(best.score, score);
    if (score <= node.alpha) return false;
    best.move = move.spot;
    node.alpha = score;
    if (node.ply == 0) best_ = best;
    if (score >= node.beta) history_.record(move.spot, tried, node.depth, node.ply);
    return score >= node.beta;
  };

  if (node.hint != no_spot && try_move({node.hint, 0})) return best;
  MoveOrder order(board_, evaluator_, history_, node.ply, node.banned != no_spot ? node.banned : node.hint);
  while (const auto move = order.next()) {
    if (node.ply == 0 && !root_moves_.contains(move->spot)) continue;
    if (too_late(node, tried.size(), move->gap, best.score)) {
      best.score = std::max(best.score, -sure_score);  // One of the rest might hold.
      break;
    }
    if (try_move(*move)) break;
  }
  if (tried.empty() && node.banned == no_spot) best.score = 0;  // Nobody can win.
  return best;
}

bool PvSearch::too_late(const Node& node, int tried, int gap, int best_score) const {
  const int depth = std::max(node.depth, 0) + (node.is_pv() ? 2 * one_ply : 0);
  const auto limit = [&](int base, int per_ply) { return base + per_ply * depth / one_ply; };
  const Selectivity& limits = selectivity_;
  if (best_score <= -sure_score) {
    return node.ply > 0 && 16 * tried > limit(limits.desperate_moves_base, limits.desperate_moves_per_ply);
  }
  return 16 * tried > limit(limits.moves_base, limits.moves_per_ply) ||
         gap > limit(limits.gap_base, limits.gap_per_ply);
}

/// Adds the task's leaning to the score.
int PvSearch::search_root_move(Node node, MoveOrder::Move move, int tried) {
  const int leaning = task_->leaning(move.spot, weight_unit);
  node.alpha = shifted(node.alpha, -leaning, sure_score);
  node.beta = std::max(shifted(node.beta, -leaning, sure_score), node.alpha + 1);
  return shifted(search_move(node, move, tried), leaning, sure_score);
}

/// A move after the first must beat the best so far in a shallow search, and then in a narrow one.
int PvSearch::search_move(const Node& node, MoveOrder::Move move, int tried) {
  const int depth = node.depth - cost(move.spot) + (move.spot == node.hint ? node.extension : 0);
  const auto score_at = [&](int beta, int child_depth) {
    return -search({-beta, -node.alpha, child_depth, node.ply + 1});
  };
  table_->prefetch(board_.key_after(move.spot));
  board_.play(move.spot);
  int score = 0;
  if (tried == 0) {
    score = score_at(node.beta, depth);
  } else {
    const int lateness = quarter_bits(tried + 1) * quarter_bits(std::max(node.depth / one_ply, 1));
    const int wanted = selectivity_.reduction_base + lateness * selectivity_.reduction_by_order / 64 +
                       move.gap * selectivity_.reduction_by_gap / weight_unit;
    const int reduction = std::clamp(wanted, 0, std::max(depth - 1, 0));
    score = score_at(node.alpha + 1, depth - reduction);
    if (score > node.alpha && reduction > 0) score = score_at(node.alpha + 1, depth);
    if (score > node.alpha && score < node.beta) score = score_at(node.beta, depth);
  }
  board_.undo();
  return score;
}

int PvSearch::cost(Spot move) const {
  const ThreatKind threat = board_.threat(board_.mover(), move);
  if (threat >= ThreatKind::four) return selectivity_.four_cost;
  if (board_.has(board_.waiter(), ThreatKind::double_four)) return selectivity_.defence_cost;
  return threat >= ThreatKind::open_three ? selectivity_.three_cost : one_ply;
}

void PvSearch::remember(const Node& node, ScoredMove best, Bound bound) {
  if (budget_->spent()) return;
  Entry entry{board_.key()};
  entry.score = from_earlier(best.score, -node.ply);
  entry.static_eval = node.static_eval;
  entry.move = best.move != no_spot ? best.move : node.hint;
  entry.bound = bound;
  entry.depth = bound == no_bound ? 0 : std::max(node.depth, 0);
  entry.worth = 2 * searches_ + entry.depth / one_ply;
  table_->store(entry);
}

}  // namespace tictactoe::lines
