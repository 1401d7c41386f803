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
  Value value;  ///< Of the move played.
  // A mistake has both of these. So does an unproven move that passed up a short win.
  std::optional<MoveValue> better;  ///< What to play instead. It may be unproven.
  std::optional<Explanation> why;   ///< What was wrong.
};

/// One judgement for each move of a game, in order.
using Review = std::vector<Judgement>;

/// Judges the moves that led to `end`, last first. `limits` applies to each move, and the whole stays brief
/// however long the game. `progress` gets the review so far and the number of moves judged.
Review review_game(Engine& engine, const Position& end, const Limits& limits,
                   const std::function<void(const Review&, int)>& progress = {});

/// The index of the last mistake, by `side` or by anyone.
std::optional<int> last_mistake(const Review& review, std::optional<Mark> side = {});
/// The index of the last mistake, if every later move is proven to keep the result that it led to.
std::optional<int> deciding_move(const Review& review);

}  // namespace tictactoe
