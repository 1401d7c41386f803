#pragma once

#include "gui/scenes/game_scene.hpp"
#include "gui/scenes/move_strip.hpp"

namespace tictactoe {

/// A finished game, and its review.
class ResultScene : public GameScene {
 public:
  explicit ResultScene(Stage& stage);

  Controls controls() override;
  void press(Key key) override;
  void click(Point point) override;
  void drag(Point point) override;
  void update() override;

 private:
  Control retry_button(int mistake);
  void draw_content(const Painter& painter) override;

  [[nodiscard]] int last_move() const { return end_.move_count() - 1; }
  [[nodiscard]] bool reviewed() const { return judged_ == end_.move_count(); }
  [[nodiscard]] MoveStrip strip() const { return {layout().strip, review_, shown_}; }
  [[nodiscard]] Position shown_position() const;
  [[nodiscard]] Notes notes() const;
  [[nodiscard]] Remark remark() const;

  Position end_;
  Review review_;
  int judged_ = 0;
  int shown_;  ///< The index of the last move on the board. At the end, the card speaks of the whole game.
};

}  // namespace tictactoe
