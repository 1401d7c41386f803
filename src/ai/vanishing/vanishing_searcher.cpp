#include "ai/vanishing/vanishing_searcher.hpp"

#include "ai/vanishing/table.hpp"

namespace tictactoe {
namespace {

using vanishing::Trail;

class VanishingSearcher final : public Searcher {
 public:
  Proof prove(const Position& position, Budget& /*budget*/) override {
    follow(position);
    return {best_of(trails_.back()), true};
  }

  MoveValue choose(const Position& position, Budget& budget) override { return prove(position, budget).best; }

 private:
  /// Gives the table this game's history, by way of the moves in which it differs from the last.
  void follow(const Position& position) {
    const auto [old_end, first_new] = std::ranges::mismatch(moves_, position.moves());
    moves_.erase(old_end, moves_.end());
    for (; trails_.size() > moves_.size() + 1; trails_.pop_back()) {
      if (trails_.back().full()) table_.count(trails_.back(), -1);
    }
    for (Cell move : std::span(first_new, position.moves().end())) {
      moves_.push_back(move);
      trails_.push_back(trails_.back().after(position.rules().index(move)));
      if (trails_.back().full()) table_.count(trails_.back(), 1);
    }
  }

  /// For the side to move. The opening has no cycles, so it is searched forwards.
  [[nodiscard]] Value value_of(const Trail& trail) const {
    if (trail.full()) return table_.value_of(trail);
    return trail.lost() ? Value{Outcome::loss, 0} : best_of(trail).value;
  }

  [[nodiscard]] MoveValue best_of(const Trail& trail) const {
    MoveValue best{{}, {Outcome::loss, 0}};
    for (int place : EachBit(trail.empty())) {
      const Value value = before(value_of(trail.after(place)));
      if (rank(value) > rank(best.value)) best = {{place % 3, place / 3}, value};
    }
    return best;
  }

  vanishing::Table table_;
  std::vector<Cell> moves_;
  std::vector<Trail> trails_{Trail()};  ///< Before the first move, and after each.
};

}  // namespace

std::unique_ptr<Searcher> make_vanishing_searcher() { return std::make_unique<VanishingSearcher>(); }

}  // namespace tictactoe
