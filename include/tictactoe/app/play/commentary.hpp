#pragma once

#include "tictactoe/app/coach_words.hpp"
#include "tictactoe/app/picture.hpp"
#include "tictactoe/app/question.hpp"

namespace tictactoe {

/// Moves that show a claim to be true.
struct Demonstration {
  Position from;
  std::vector<Cell> moves;
};

/// What the coach says about the position in view, and what that points at.
struct Commentary {
  Remark remark;
  std::optional<Cell> hint = {};
  std::optional<Figure> better = {};    ///< What should have been played.
  std::optional<Cell> mistake = {};     ///< What was played instead.
  std::optional<Explanation> why = {};  ///< The cells and lines that the remark mentions,
  Mark side = Mark::none;               ///< and whose lines those are.
  std::optional<Demonstration> line = {};
  std::vector<MoveValue> outcomes = {};
};

Commentary hint_commentary(const Position& position, const Advice& advice, Viewpoint view);
/// On the last move.
Commentary move_commentary(const Position& after, const Judgement& judgement, Viewpoint view);

}  // namespace tictactoe
