#pragma once

#include "gui/painter.hpp"
#include "tictactoe/ai/review.hpp"

namespace tictactoe {

/// The moves of a game in a row, with the mistakes flagged: a numbered chip for each where they fit, or
/// else a slider between two arrows.
class MoveStrip {
 public:
  /// There is at least one move, and `current` is the index of the one shown.
  MoveStrip(Box box, const Review& review, int current) : box_(box), review_(review), current_(current) {}

  /// The index of the move that a click asks for.
  [[nodiscard]] std::optional<int> move_at(Point point) const;
  /// Likewise for a drag, which the arrows ignore.
  [[nodiscard]] std::optional<int> move_under(Point point) const;
  void draw(const Painter& painter) const;

 private:
  [[nodiscard]] int count() const { return static_cast<int>(review_.size()); }
  [[nodiscard]] bool has_chips() const;
  /// What the moves are spread across.
  [[nodiscard]] Box track() const;
  [[nodiscard]] float place_of(int index) const { return track().column(index, count()).centre().x; }
  void draw_chips(const Painter& painter) const;
  void draw_slider(const Painter& painter) const;

  Box box_;
  const Review& review_;
  int current_;
};

}  // namespace tictactoe
