#include "gui/scenes/game_layout.hpp"

#include "gui/control.hpp"

namespace tictactoe {
namespace {

constexpr float line = least_button_height;
constexpr float tools_width = 3 * line + 2 * gap;

float aspect(BoardSize size) { return static_cast<float>(size.columns) / static_cast<float>(size.rows); }

}  // namespace

GameLayout GameLayout::best(const Viewport& viewport, BoardSize size) {
  const auto board_height = [&](const GameLayout& layout) {
    return std::min(layout.board.height, layout.board.width / aspect(size));
  };
  const GameLayout usual(viewport.box(), viewport.shape(), size);
  if (size.columns == size.rows) return usual;
  const GameLayout other(viewport.box(), size.columns > size.rows ? Shape::tall : Shape::wide, size);
  return board_height(other) > 1.25F * board_height(usual) ? other : usual;
}

GameLayout::GameLayout(Box window, Shape arrangement, BoardSize size) : shape(arrangement) {
  const Box inside =
      window.inset(std::clamp((std::min(window.width, window.height) - 400) / 8, 12.0F, 30.0F));
  switch (shape) {
    case Shape::wide: panel_beside(inside, size); break;
    case Shape::tall: panel_below(inside, size); break;
    case Shape::square: panel_around(inside); break;
  }
}

void GameLayout::panel_beside(Box window, BoardSize size) {
  const float width = std::clamp(window.width * 0.33F, 250.0F, 300.0F);
  const float space = window.width < 760 ? 14 : 30;
  const float row = window.height < 540 ? line : 46;
  board = window.at_most(window.height * std::max(aspect(size), 1.0F) + space + width, window.height);
  Box panel = board.take_right(width, space).at_most(width, 640);
  draws = panel.take_top(line, 4);
  tools = draws.take_right(tools_width);
  draws.take_left(4);
  x_score = panel.take_top(row, gap);
  o_score = panel.take_top(row, row - 36);
  headline = panel.take_top(row - 6, row - 36);
  second_actions = panel.take_bottom(row, gap);
  first_actions = panel.take_bottom(row, row - 30);
  strip = panel.take_bottom(line, gap);
  card = panel;
}

void GameLayout::panel_below(Box window, BoardSize size) {
  const float row = window.height < 760 ? line : 46;
  const float panel_height = 3 * row + line + 110 + 6 * gap;
  board = window.at_most(window.width, window.width / aspect(size) + panel_height + 6 * gap);
  Box panel = board.take_bottom(panel_height, gap).at_most(640, panel_height);
  Box scores = panel.take_top(row, gap);
  x_score = scores.take_left(scores.width * 0.41F, gap);
  o_score = scores.take_right(x_score.width, gap);
  draws = scores;
  headline = panel.take_top(row, gap);
  tools = headline.take_right(tools_width, gap).at_most(tools_width, line);
  first_actions = panel.take_bottom(row, gap);
  strip = panel.take_bottom(line, gap);
  card = panel;
}

void GameLayout::panel_around(Box window) {
  const bool roomy = window.height >= 540;
  first_actions = window.take_bottom(roomy ? 44 : line, gap);
  card = window.take_bottom(
      std::max(roomy ? 104.0F : 92.0F, std::min(window.height - window.width + 150, 130.0F)), gap);
  Box column = window.take_right(std::clamp(window.width - window.height - 12, tools_width + 4, 220.0F), 12);
  board = window;
  tools = column.take_top(line, 4).at_most(tools_width, line);
  x_score = column.take_top(46, 6);
  o_score = column.take_top(46, 2);
  draws = column.take_top(22, 2);
  strip = column.take_bottom(line, 4);
  headline = column;
}

}  // namespace tictactoe
