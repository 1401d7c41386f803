#include "ai/variants/kit.hpp"
#include "ai/variants/vanishing/table.hpp"

namespace tictactoe {
namespace {

using vanishing::Trail;

/// Answers exactly, repetitions included, whatever the budget.
class VanishingSearcher final : public Searcher {
 public:
  Proof prove(const Position& position, Budget& /*budget*/) override {
    follow(position);
    return {best_of(trails_.back()), true};
  }

  Progress choose(const Position& position, Budget& /*budget*/, const Task& task) override {
    follow(position);
    Places allowed = 0;
    for (Cell move : position.legal_moves())
      allowed |= task.allows(move) ? just(position.rules().index(move)) : 0;
    return progress_of(best_of(trails_.back(), allowed));
  }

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

  [[nodiscard]] MoveValue best_of(const Trail& trail, Places allowed = all_places) const {
    MoveValue best{{}, {Outcome::loss, 0}};
    for (int place : EachBit(trail.empty() & allowed)) {
      const Value value = before(value_of(trail.after(place)));
      if (rank(value) > rank(best.value)) best = {{place % 3, place / 3}, value};
    }
    return best;
  }

  vanishing::Table table_;
  std::vector<Cell> moves_;
  std::vector<Trail> trails_{Trail()};  ///< Before the first move, and after each.
};

/// The line that `side` seems to complete on this cell, but which needs the mark that goes with the move.
Finding fading_line(Reason reason, const Position& position, Cell cell, Mark side) {
  const auto oldest = position.next_to_vanish(side);
  const Diagram board(position);
  const std::vector<Line> lines = board.completed_lines(cell, side);
  if (!oldest || lines.empty() || !board.without(oldest).completed_lines(cell, side).empty())
    return std::nullopt;
  return Explanation{.reason = reason, .cells = {*oldest}, .lines = lines};
}

Finding fading_threat(const Play& play) {
  for (Cell cell : play.before.legal_moves()) {
    Finding finding = fading_line(Reason::fading_threat, play.before, cell, play.other);
    if (!finding || cell == play.move) continue;
    finding->reply = cell;
    return finding;
  }
  return std::nullopt;
}

Finding attack(const Play& play) {
  if (const auto vacated = play.after.next_to_vanish(play.other)) {
    const Diagram next = Diagram(play.after).without(vacated).without(play.after.next_to_vanish(play.side));
    const std::vector<Line> lines = next.completed_lines(*vacated, play.side);
    if (!lines.empty())
      return Explanation{.reason = Reason::vanishing_trap, .cells = {*vacated}, .lines = lines};
  }
  return threat_hint(play);
}

Finding hint(const Play& play, const Analysis& analysis) {
  if (play.after.status() == Status::draw) return Explanation{.reason = Reason::repetition};
  if (Finding finding = block_hint(play)) return finding;
  if (play.value.outcome != Outcome::draw) return std::nullopt;
  if (Finding finding = fading_threat(play)) return finding;
  return all_else_loses(play, analysis) ? std::nullopt : threat_hint(play);
}

Finding mistake(const Mistake& mistake) {
  const Play& play = mistake.played;
  if (play.after.status() == Status::draw) return Explanation{.reason = Reason::repeats};
  if (Finding finding = missed_block(play)) return finding;
  return fading_line(Reason::line_vanished, play.before, play.move, play.side);
}

}  // namespace

Kit vanishing_kit() {
  Kit kit = classic_kit();
  kit.make_solver = nullptr;
  kit.make_searcher = [](const Rules&, std::size_t) -> std::unique_ptr<Searcher> {
    return std::make_unique<VanishingSearcher>();
  };
  kit.attack = attack;
  kit.hint = hint;
  kit.mistake = mistake;
  return kit;
}

}  // namespace tictactoe
