#pragma once

#include "gui/painter.hpp"
#include "tictactoe/app/play/lookback.hpp"

namespace tictactoe {

/// The moves of a game in a row, with the mistakes flagged: a graph of the chances where those are estimates,
/// else a numbered chip for each where they fit, and else a slider.
class MoveStrip {
 public:
  struct Graph {
    Mark side;  ///< Whose chances go up.
    Phrase title;
  };

  /// `current` is how many of the moves are on the board.
  MoveStrip(Box box, const Review& review, int current, std::optional<Graph> graph = {}, int judged = 0)
      : box_(box), review_(review), current_(current), graph_(std::move(graph)), judged_(judged) {}

  /// The index of the move that a click or a drag asks for.
  [[nodiscard]] std::optional<int> move_at(Point point) const;
  void draw(const Painter& painter) const;
  /// Marks the positions, each after so many moves, where variations begin.
  void draw_forks(const Painter& painter, const std::vector<int>& forks) const;

 private:
  [[nodiscard]] int count() const { return static_cast<int>(review_.size()); }
  [[nodiscard]] bool has_chips() const;
  /// What the moves are spread across.
  [[nodiscard]] Box track() const;
  [[nodiscard]] float place_of(int index) const { return track().column(index, count()).centre().x; }
  [[nodiscard]] float height_of(int index) const;
  void draw_chips(const Painter& painter) const;
  void draw_graph(const Painter& painter, const Graph& graph) const;
  void draw_flags(const Painter& painter) const;

  Box box_;
  const Review& review_;
  int current_;
  std::optional<Graph> graph_;
  int judged_;
};

}  // namespace tictactoe
