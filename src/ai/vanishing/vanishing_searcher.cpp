#include "ai/vanishing/vanishing_searcher.hpp"

#include "ai/three_by_three.hpp"

namespace tictactoe {
namespace {

constexpr int oldest_digit = 9 * 9 * 9 * 9 * 9;
constexpr int code_count = 9 * oldest_digit;

/// The latest moves, at most six, which are the whole position.
struct Trail {
  int code = 0;  ///< Their places as digits in base nine, the oldest first.
  int length = 0;
  Places mover = 0;
  Places waiter = 0;

  [[nodiscard]] Places empty() const { return all_places & ~(mover | waiter); }
  [[nodiscard]] bool lost() const { return holds_line(waiter); }

  [[nodiscard]] Trail after(int place) const {
    if (length < Position::vanishing_moves)
      return {code * 9 + place, length + 1, waiter, mover | just(place)};
    return {code % oldest_digit * 9 + place, length, waiter, mover ^ just(code / oldest_digit) ^ just(place)};
  }

  /// The full trail one move earlier, whose oldest mark was at this empty place.
  [[nodiscard]] Trail before(int place) const {
    return {place * oldest_digit + code / 9, length, waiter ^ just(code % 9) ^ just(place), mover};
  }
};

Trail trail_of(const Position& position) {
  Trail trail;
  for (int move = std::max(0, position.move_count() - Position::vanishing_moves);
       move < position.move_count(); ++move) {
    trail = trail.after(position.rules().index(position.moves()[move]));
  }
  return trail;
}

class VanishingSearcher final : public Searcher {
 public:
  /// Works backwards from the finished games, nearest first. What it never reaches is a draw.
  VanishingSearcher() {
    std::vector<Trail> decided;
    collect_finished({}, decided);
    for (const Trail& trail : decided) plies_[trail.code] = 0;
    for (int plies = 0; !decided.empty(); ++plies) decided = decided_by(decided, plies);
  }

  Proof prove(const Position& position, Budget& /*budget*/) override {
    return {best_of(trail_of(position)), true};
  }

  MoveValue choose(const Position& position, Budget& /*budget*/) override {
    std::vector<MoveValue> moves;
    for (Cell move : position.legal_moves()) {
      const Position next = position.after(move);
      const bool repeated = next.status() == Status::draw;
      moves.push_back({move, repeated ? Value{Outcome::draw} : before(value_of(trail_of(next)))});
    }
    return std::ranges::max(moves, {}, [](const MoveValue& each) { return rank(each.value); });
  }

 private:
  static constexpr std::uint8_t undecided = 254;  ///< Even, so that it is never taken for a win.

  static void collect_finished(const Trail& trail, std::vector<Trail>& finished) {
    if (trail.length < Position::vanishing_moves) {
      for (int place : EachBit(trail.empty())) collect_finished(trail.after(place), finished);
    } else if (trail.lost()) {
      finished.push_back(trail);
    }
  }

  /// The trails that end one ply later than these, each of them once.
  std::vector<Trail> decided_by(const std::vector<Trail>& later, int plies) {
    std::vector<Trail> found;
    for (const Trail& trail : later) {
      for (int place : EachBit(trail.empty())) {
        const Trail earlier = trail.before(place);
        if (plies_[earlier.code] != undecided || (plies % 2 == 1 && !every_move_loses(earlier))) continue;
        plies_[earlier.code] = static_cast<std::uint8_t>(plies + 1);
        found.push_back(earlier);
      }
    }
    return found;
  }

  [[nodiscard]] bool every_move_loses(const Trail& trail) const {
    bool loses = true;
    for (int place : EachBit(trail.empty())) loses = loses && plies_[trail.after(place).code] % 2 == 1;
    return loses;
  }

  /// For the side to move. The opening has no cycles, so it is searched forwards.
  [[nodiscard]] Value value_of(const Trail& trail) const {
    if (trail.lost()) return {Outcome::loss, 0};
    if (trail.length < Position::vanishing_moves) return best_of(trail).value;
    const int plies = plies_[trail.code];
    if (plies == undecided) return {Outcome::draw};
    return {plies % 2 == 1 ? Outcome::win : Outcome::loss, plies};
  }

  [[nodiscard]] MoveValue best_of(const Trail& trail) const {
    MoveValue best{{}, {Outcome::loss, 0}};
    for (int place : EachBit(trail.empty())) {
      const Value value = before(value_of(trail.after(place)));
      if (rank(value) > rank(best.value)) best = {{place % 3, place / 3}, value};
    }
    return best;
  }

  /// How long the game lasts from each full trail. The side to move wins if that is odd.
  std::vector<std::uint8_t> plies_ = std::vector<std::uint8_t>(code_count, undecided);
};

}  // namespace

std::unique_ptr<Searcher> make_vanishing_searcher() { return std::make_unique<VanishingSearcher>(); }

}  // namespace tictactoe
