#include "ai/variants/ultimate/evaluator.hpp"

#include "ai/odds.hpp"

namespace tictactoe::ultimate {
namespace {

constexpr int small_board_count = 19683;

/// Each set of places, read as a number in base three.
constexpr auto ternary = [] {
  std::array<std::uint16_t, all_places + 1> table{};
  for (Places places = 1; places <= all_places; ++places) table[places] = table[places / 2] * 3 + places % 2;
  return table;
}();

float weigh_small_board(const Weights& weights, Places own, Places other) {
  if (!holds_line(all_places ^ other)) return 0;
  const int threats = count_of(completions[own] & ~other);
  float sum = weights[any_line] + weights[own_mark] * count_of(own);
  if (threats > 0) sum += weights[threats == 1 ? one_threat : more_threats];
  if (!holds_line(all_places ^ own)) sum += weights[unopposed];
  for (const auto& [a, b, c] : places_in_line) {
    const Places line = just(a) | just(b) | just(c);
    if ((line & other) != 0) continue;
    if (count_of(line & own) == 0) sum += weights[empty_line];
    if (count_of(line & own) == 1) sum += weights[threats > 0 ? started_line_with_threat : started_line];
  }
  return static_cast<float>(exponential(sum));
}

}  // namespace

Evaluator::Evaluator(const Weights& weights) : weights_(weights), strengths_(small_board_count, -1) {
  for (std::size_t each = 0; each < initiative_.size(); ++each) {
    initiative_[each] = static_cast<float>(exponential(weights[sent_here + each]));
  }
}

float Evaluator::log_odds(const Board& board) {
  Chances mover{};
  Chances waiter{};
  for (int small : EachBit(board.won(board.mover()))) mover[small] = 1;
  for (int small : EachBit(board.won(board.waiter()))) waiter[small] = 1;
  const int choice = count_of(board.playable()) > 1 ? 2 : 0;
  for (int small : EachBit(board.open())) {
    const Places own = board.marks(board.mover(), small);
    const Places other = board.marks(board.waiter(), small);
    const int threat = (board.threatened(board.mover()) & just(small)) != 0 ? 1 : 0;
    const float initiative = (board.playable() & just(small)) != 0 ? initiative_[choice + threat] : 1;
    const float attack = strength(own, other) * initiative;
    const float defence = strength(other, own);
    const float scale = 1 / (attack + defence + 1);
    mover[small] = attack * scale;
    waiter[small] = defence * scale;
  }

  const auto lead = [&](auto... smalls) { return ((mover[smalls] - waiter[smalls]) + ...); };
  const int won_lead = count_of(board.won(board.mover())) - count_of(board.won(board.waiter()));
  return lines_term(mover, waiter) + freedom_term(board) + weights_[won_board] * won_lead +
         weights_[corner_board] * lead(0, 2, 6, 8) + weights_[edge_board] * lead(1, 3, 5, 7) +
         weights_[centre_board] * lead(4);
}

float Evaluator::strength(Places own, Places other) {
  float& known = strengths_[ternary[own] + 2 * ternary[other]];
  if (known < 0) known = weigh_small_board(weights_, own, other);
  return known;
}

float Evaluator::lines_term(const Chances& mover, const Chances& waiter) const {
  const auto expected_lines = [&](const Chances& chances) {
    const auto chance = [&](int line) {
      const auto& [a, b, c] = places_in_line[line];
      return chances[a] * chances[b] * chances[c];
    };
    return chance(0) + chance(1) + chance(2) + chance(3) + weights_[middle_line] * (chance(4) + chance(5)) +
           weights_[diagonal_line] * (chance(6) + chance(7));
  };
  const float own = expected_lines(mover);
  const float other = expected_lines(waiter);
  const float damping = weights_[line_share_damping] * weights_[line_share_damping];
  return (own - other) * (weights_[line_lead] + weights_[line_share] / (own + other + damping));
}

float Evaluator::freedom_term(const Board& board) const {
  const int mover = board.mover();
  const int waiter = board.waiter();
  float sum = weights_[tempo] + weights_[mover_threat] * count_of(board.threatened(mover)) +
              weights_[waiter_threat] * count_of(board.threatened(waiter)) +
              weights_[mover_decisive] * count_of(board.decisive(mover)) +
              weights_[waiter_decisive] * count_of(board.decisive(waiter));
  if (count_of(board.playable()) > 1) return sum + weights_[free_choice];
  // A quiet move gives the opponent neither a free choice nor a small board.
  const Places quiet =
      board.empty(std::countr_zero(board.playable())) & board.open() & ~board.threatened(waiter);
  return sum + (quiet == 0 ? weights_[no_quiet_move] : weights_[quiet_move] * count_of(quiet));
}

}  // namespace tictactoe::ultimate
