#pragma once

#include "ai/marks.hpp"
#include "tictactoe/ai/coach.hpp"

// The frame in coach.cpp gives the reasons that every game shares. Each variant adds its own through three
// functions, which find nothing where a shared reason will do:
//   attack   how a move that is proven to win, but not at once, goes about it
//   hint     any other reason for the best move; it is asked first
//   mistake  what was wrong, where that is more than allowing an attack

namespace tictactoe {

/// A move under discussion.
struct Play {
  Play(const Position& position, MoveValue choice)
      : before(position),
        after(position.after(choice.move)),
        move(choice.move),
        value(choice.value),
        side(position.turn()),
        other(opponent(side)) {}

  [[nodiscard]] const Rules& rules() const { return before.rules(); }
  [[nodiscard]] bool wins_at_once() const { return after.status() == won_by(side); }

  const Position& before;
  Position after;
  Cell move;
  Value value;
  Mark side;
  Mark other;
};

/// What the review knows about a mistake.
struct Mistake {
  Play played;
  MoveValue better;
  std::optional<MoveValue> refutation;  ///< A reply that is proven to win.
};

Explanation explain_mistake(const Mistake& mistake);
/// For an unproven move that was played instead of a win.
Explanation explain_passed_win(Cell move, const Play& win);

/// The frame fills in `move`.
using Finding = std::optional<Explanation>;

/// An explanation that names two of these threats at most.
Explanation naming(Reason reason, const Threats& threats, int count = 0);
/// The threats that the opponent must answer after the move: none if they can win first.
Threats forcing_threats(const Play& play);
/// Whether the analysis has other moves than this one, and all of them lose.
bool all_else_loses(const Play& play, const Analysis& analysis);

/// The opponent's threats before the move: blocked, or too many to block.
Finding block_hint(const Play& play);
/// A single threat that leads to a win or keeps the draw.
Finding threat_hint(const Play& play);
Finding missed_block(const Play& play);

Finding classic_attack(const Play& play);
Finding classic_hint(const Play& play, const Analysis& analysis);
Finding classic_mistake(const Mistake& mistake);

// Five in a row has words of its own, which the classic functions try first.
Finding five_attack(const Play& play);
Finding five_guess(const Play& play);

Finding exact_hint(const Play& play, const Analysis& analysis);
Finding exact_mistake(const Mistake& mistake);

Finding misere_attack(const Play& play);
Finding misere_hint(const Play& play, const Analysis& analysis);
Finding misere_mistake(const Mistake& mistake);

Finding vanishing_attack(const Play& play);
Finding vanishing_hint(const Play& play, const Analysis& analysis);
Finding vanishing_mistake(const Mistake& mistake);

Finding ultimate_attack(const Play& play);
Finding ultimate_hint(const Play& play, const Analysis& analysis);
Finding ultimate_mistake(const Mistake& mistake);

}  // namespace tictactoe
