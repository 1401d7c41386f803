#include "gui/scenes/game/game_layout.hpp"

#include "gui/control.hpp"

namespace tictactoe {
namespace {

constexpr float button_height = 52;
constexpr float least_panel = 208;

float aspect(BoardSize size) { return static_cast<float>(size.columns) / static_cast<float>(size.rows); }

}  // namespace

GameLayout GameLayout::best(const Viewport& viewport, BoardSize size, Use use) {
  const auto board_height = [&](const GameLayout& layout) {
    return std::min(layout.board.height, layout.board.width / aspect(size));
  };
  const Box window = viewport.box();
  const GameLayout usual(window, viewport.shape(), size, use);
  const bool long_way_fits = size.columns > size.rows ? window.height >= 480 : window.width >= 480;
  if (size.columns == size.rows || !long_way_fits) return usual;
  const GameLayout other(window, size.columns > size.rows ? Shape::tall : Shape::wide, size, use);
  return board_height(other) > 1.25F * board_height(usual) ? other : usual;
}

GameLayout::GameLayout(Box window, Shape shape, BoardSize size, Use use) : use_(use) {
  const Box inside =
      window.inset(std::clamp((std::min(window.width, window.height) - 400) / 8, 10.0F, 28.0F));
  switch (shape) {
    case Shape::wide: panel_beside(inside, size); break;
    case Shape::tall: panel_below(inside, size); break;
    case Shape::square: panel_around(inside); break;
  }
}

void GameLayout::panel_beside(Box window, BoardSize size) {
  const float width = std::clamp(window.width * 0.33F, 268.0F, 300.0F);
  const float space = window.width < 760 ? 10 : 28;
  board = window.at_most(window.height * std::max(aspect(size), 1.0F) + space + width, window.height);
  Box panel = board.take_right(width, space).at_most(width, 640);

  const bool roomy = panel.height >= 520;
  if (!reviews() || (roomy && use_ == Use::review)) players = panel.take_top(roomy ? 88 : button_height, gap);
  fill(panel);
}

void GameLayout::panel_below(Box window, BoardSize size) {
  const float board_height = window.width / aspect(size);
  board = window.at_most(window.width, board_height + 88 + 350 + 4 * gap);
  const float spare = std::max(board.height - board_height - button_height - least_panel - 2 * gap, 0.0F);
  const Box top = board.take_top(spare >= 90 ? 88 : button_height, gap).at_most(560, 88);
  (reviews() ? tools : players) = top;
  const Box panel =
      board.take_bottom(std::clamp(board.height - board_height - gap, least_panel, 350.0F), gap);
  fill(panel.at_most(560, panel.height));
}

/// A narrow column beside the board, and the card and the buttons below.
void GameLayout::panel_around(Box window) {
  actions = window.take_bottom(button_height, gap);
  card = window.take_bottom(
      std::clamp(std::max(window.height - window.width, 0.0F) + window.width * 0.19F, 90.0F, 128.0F), gap);
  Box column = window.take_right(std::clamp(window.width - window.height - 10, 140.0F, 220.0F), 10);
  board = window;

  if (reviews()) {
    tools = column.take_top(2 * finger, gap);
    strip = column.take_bottom(2 * finger, gap);
    if (use_ == Use::review_with_estimates) choices = column;
    return;
  }
  players = column.take_top(2 * button_height + gap, gap);
  if (!shows_result()) tools = column.take_bottom(2 * finger, gap);
  if (use_ == Use::result_with_offer) offer = column.take_bottom(button_height, gap);
  (shows_result() ? banner : caption) =
      column.take_top(std::min(column.height, shows_result() ? 110.0F : 40.0F));
}

/// From the bottom up, and the card has what is left.
void GameLayout::fill(Box panel) {
  const float height = panel.height;
  const bool roomy = height >= 420;
  actions = panel.take_bottom(roomy ? 62 : button_height, gap);
  if (use_ >= Use::result && height >= (reviews() ? 345 : 300))
    primary = panel.take_bottom(button_height, gap);
  if (use_ == Use::result_with_offer && roomy) offer = panel.take_bottom(button_height, gap);
  if (tools.height == 0 && (!shows_result() || roomy)) tools = panel.take_bottom(finger, gap / 2);

  if (use_ == Use::play && height >= 260) caption = panel.take_top(22, gap);
  if (reviews()) fill_review(panel, height);
  if (shows_result()) banner = panel.take_top(roomy ? 96 : std::clamp(height - 236, finger, 64.0F), gap);
  if (use_ == Use::result_with_offer && !roomy) offer = banner.take_right(140, gap);
  card = panel;
}

void GameLayout::fill_review(Box& rest, float height) {
  const bool estimates = use_ == Use::review_with_estimates;
  const bool tall = height >= 520;
  strip = rest.take_bottom(estimates && height >= 300 ? (tall ? 84 : 68) : finger, gap);
  if (!estimates) return;
  // In the smallest panels the choices share the card's room.
  Box shared = rest;
  choices = (height < 300 ? shared : rest).take_bottom(tall ? 104 : 18, gap / 2);
}

}  // namespace tictactoe
