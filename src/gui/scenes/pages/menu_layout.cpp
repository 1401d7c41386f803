#include "gui/scenes/pages/menu_layout.hpp"

#include "gui/scenes/pages/page.hpp"

namespace tictactoe {

MenuLayout::MenuLayout(const Viewport& viewport) {
  viewport.shape() == Shape::wide ? two_columns(page_box(viewport, 900, 600))
                                  : one_column(page_box(viewport, 560, 900));
}

void MenuLayout::two_columns(Box window) {
  const bool roomy = window.height >= 500;
  Box right = window.take_right(std::max(window.width * 0.35F, 236.0F), window.width > 760 ? 48 : 12);
  title = (roomy ? window : right).take_top(roomy ? 54 : 38, roomy ? 14 : 0);
  fill_choices(window, roomy ? 18 : gap);

  links = right.take_bottom(roomy ? 58 : 50, gap);
  places = right.take_bottom(roomy ? 84 : 54, gap);
  rule = right.take_bottom(roomy ? 54 : 38, roomy ? gap : 0);
  preview = right.inset(roomy ? 14 : 2);
}

void MenuLayout::one_column(Box window) {
  const bool roomy = window.height >= 600;
  if (roomy) links = window.take_bottom(finger + 4, gap);
  places = window.take_bottom(roomy ? 58 : 52, roomy ? 12 : gap);
  const float choices = std::min(window.height - (roomy ? 92 : 52), 470.0F);
  fill_choices(window.take_bottom(choices, roomy ? 10 : 4), roomy ? 12 : gap);

  if (roomy) preview = window.take_right(std::min(window.height, window.width * 0.42F), 12);
  window = window.at_most(window.width, 110);
  title = window.take_top(window.height * (roomy ? 0.5F : 0.62F));
  rule = window;
}

void MenuLayout::fill_choices(Box column, float space) {
  const bool roomy = column.height >= 420;
  play = column.take_top(roomy ? 64 : 52, space);
  sides = column.take_bottom(roomy ? 52 : finger, space);
  opponents = column.take_bottom(roomy ? 86 : 64, space);
  games = column;
}

}  // namespace tictactoe
