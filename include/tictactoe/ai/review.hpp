#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "tictactoe/ai/coach.hpp"

namespace tictactoe {

enum class Verdict : std::uint8_t { unknown, good, mistake };

constexpr auto names_of(Verdict /*tag*/) {
  return std::to_array<std::string_view>({"unknown", "good", "mistake"});
}

struct Judgement {
  Verdict verdict = Verdict::unknown;
  Value value = {};  ///< Of the move played.
  // A mistake and a doubtful move have these four. So does an unproven move that passed up a proven win.
  // A move that is proven to lose, in a game that only looked lost, has the line alone.
  std::optional<MoveValue> better = {};  ///< What to play instead. It may be unproven.
  std::optional<Explanation> why = {};   ///< What was wrong.
  std::vector<Cell> line = {};           ///< Best play after the move, which shows what it allowed.
  std::vector<Cell> better_line = {};    ///< Best play instead of the move, from `better` on.

  Mark side = Mark::none;  ///< Who played it.
  double chances = 0.5;    ///< X's expected score after it, as in Analysis.
  bool doubtful = false;   ///< Its verdict is unknown, and it clearly lowered the mover's estimated chances.
};

/// One judgement for each move of a game, in order.
using Review = std::vector<Judgement>;

/// The limits for review_game. With no time they count nodes alone, so a game gets one review on any machine.
Limits review_limits(std::optional<std::chrono::milliseconds> time = {});

/// Judges the moves that led to `end`, last first, for about twice `limits` in all. The engine first forgets
/// what it knew. `progress` gets the review so far, in which later moves may have been judged anew, and the
/// number of moves judged.
Review review_game(Engine& engine, const Position& end, const Limits& limits,
                   const std::function<void(const Review&, int)>& progress = {});

/// Judges one move as the review would, within `limits`. It has a `line` whatever the verdict.
Judgement judge_last_move(Engine& engine, const Position& after, const Limits& limits);

/// The index of the last mistake, by `side` or by anyone.
std::optional<int> last_mistake(const Review& review, std::optional<Mark> side = {});
/// The index of the move where the game went: the last mistake or doubtful move, unless its side ended ahead.
std::optional<int> turning_point(const Review& review);
/// The turning point, if it is proven to have changed the result: the better move is proven to keep more,
/// and every later move is good.
std::optional<int> deciding_move(const Review& review);

}  // namespace tictactoe
