#include "gui/scenes/pages/page.hpp"

#include "tictactoe/app/games.hpp"

namespace tictactoe {
namespace {

constexpr float least_preview = 80;
constexpr float chooser_pitch = 56;

}  // namespace

Box page_box(const Viewport& viewport, float wide, float high) {
  const Box window = viewport.box();
  return window.inset(std::clamp((std::min(window.width, window.height) - 430) / 6, 10.0F, 34.0F))
      .at_most(wide, high);
}

PageLayout::PageLayout(const Viewport& viewport, float wide) : body(page_box(viewport, wide, 820)) {
  const bool roomy = body.height >= 540;
  title = body.take_top(roomy ? 42 : 32, roomy ? 12 : 6);
  buttons = body.take_bottom(roomy ? 52 : 48, gap);
}

Box PageLayout::take_preview(int rows) {
  const float needed = static_cast<float>(rows) * chooser_pitch - gap;
  if (body.width >= (needed > body.height ? 800 : 600))
    return body.take_right(body.width * (needed > body.height ? 0.36F : 0.46F), 3 * gap);
  return body.height - needed >= least_preview + 2 * gap
             ? body.take_top(body.height - needed - 2 * gap, 2 * gap)
             : Box{};
}

void PageLayout::add_choosers(Controls& controls, Controls choosers) const {
  const int count = static_cast<int>(choosers.size());
  const int fitting = static_cast<int>((body.height + gap) / (finger + gap));
  const int columns = (count + fitting - 1) / fitting;
  const int rows = (count + columns - 1) / columns;
  add_grid(controls, body.at_most(body.width, static_cast<float>(rows) * (chooser_pitch + 6) - gap),
           std::move(choosers), columns);
}

Control play_button(const Context& context) {
  return Control::button("play", Icon::play, Key::new_game, [&context] {
    context.controller.start(context.settings().rules, context.settings().seats);
  });
}

void add_preview(Sheet& sheet, const Context& context, Box room, bool with_aids) {
  if (std::min(room.width, room.height) < least_preview) return;
  const Settings& settings = context.settings();
  const bool stones = context.preferences.stones(settings.rules);
  Picture picture = picture_of(sample_position(settings.rules));
  if (std::min(room.width, room.height) < 200) {
    return sheet.art.push_back(
        {[=](const Painter& painter) { draw_miniature(painter, room, picture, stones); }});
  }
  picture.last_move.reset();
  picture.playable.clear();
  const Grid grid(room, settings.rules.size(), {with_aids && settings.coordinates, stones});
  sheet.board = {grid, std::move(picture), {.numbers = with_aids && settings.move_numbers}};
}

}  // namespace tictactoe
