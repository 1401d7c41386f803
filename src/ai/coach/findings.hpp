#pragma once

#include "ai/diagram.hpp"
#include "tictactoe/ai/coach.hpp"

// What the frame in coach.cpp, which gives the reasons that all games share, has in common with each Kit.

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

}  // namespace tictactoe
