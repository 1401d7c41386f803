#pragma once

#include "gui/viewport.hpp"
#include "tictactoe/core/rules.hpp"

namespace tictactoe {

/// The parts of the play and result scenes, which are the same for both so that the board keeps its place.
struct GameLayout {
  Shape shape;  ///< The shape of window that this arrangement is made for.
  Box board;
  Box x_score, o_score, draws;
  Box tools;  ///< Room for three icons.
  Box headline;
  Box card;
  Box strip;
  Box first_actions, second_actions;  ///< The second has no height where one row must hold them all.

  /// In the arrangement for the window's shape, unless another suits a long, thin board much better.
  static GameLayout best(const Viewport& viewport, BoardSize size);

 private:
  GameLayout(Box window, Shape arrangement, BoardSize size);
  void panel_beside(Box window, BoardSize size);
  void panel_below(Box window, BoardSize size);
  void panel_around(Box window);
};

}  // namespace tictactoe
