#pragma once

#include "gui/viewport.hpp"
#include "tictactoe/core/rules.hpp"

namespace tictactoe {

/// The parts of the scenes with a board in play. The board keeps its place whatever stands beside it, and a
/// part that is not wanted, or has no room, has no height.
struct GameLayout {
  enum class Use : std::uint8_t {
    play,
    exercise,
    result,
    result_with_offer,
    review,
    review_with_estimates,
  };

  Box board;
  Box players, caption;
  Box banner, offer;
  Box card;
  Box choices, strip;
  Box tools, primary, actions;

  /// In the arrangement for the window's shape, unless another suits a long, thin board much better.
  static GameLayout best(const Viewport& viewport, BoardSize size, Use use);

 private:
  GameLayout(Box window, Shape shape, BoardSize size, Use use);

  [[nodiscard]] bool reviews() const { return use_ >= Use::review; }
  [[nodiscard]] bool shows_result() const { return use_ == Use::result || use_ == Use::result_with_offer; }

  void panel_beside(Box window, BoardSize size);
  void panel_below(Box window, BoardSize size);
  void panel_around(Box window);
  void fill(Box panel);
  /// `height` is the whole panel's.
  void fill_review(Box& rest, float height);

  Use use_;
};

}  // namespace tictactoe
