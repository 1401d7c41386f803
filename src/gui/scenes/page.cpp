#include "gui/scenes/page.hpp"

#include "gui/scenes/sample_position.hpp"
#include "gui/widgets.hpp"

namespace tictactoe {
namespace {

constexpr float column_width = 420;
constexpr float least_preview = 90;

Box inside_margins(const Viewport& viewport) {
  const Box window = viewport.box();
  return window.inset(std::clamp((std::min(window.width, window.height) - 440) / 5, 14.0F, 36.0F));
}

}  // namespace

PageLayout::PageLayout(const Viewport& viewport, int rows, bool has_subtitle)
    : body(inside_margins(viewport)) {
  const bool roomy = body.height >= 540;
  const float title_height = roomy ? 64 : 48;
  const float heading_height = title_height + (has_subtitle ? 48 : 0);
  const auto count = static_cast<float>(rows);
  row_height = std::clamp((body.height - heading_height - gap) / count - gap, least_button_height, 52.0F);
  const float rows_height = count * (row_height + gap) + gap;

  const bool beside = viewport.shape() == Shape::wide;
  if (beside) {
    body = body.at_most(880, heading_height + rows_height);
    preview = body.take_right(body.width - std::min(column_width, body.width * 0.72F));
    preview.take_left(preview.width * 0.14F);
  } else {
    body = body.at_most(460, heading_height + rows_height + 320);
    preview = body.take_top(std::max(body.height - heading_height - rows_height, 0.0F)).inset(0, gap);
  }
  Box heading = body.take_top(heading_height);
  if (!beside && preview.height < 2 * least_preview) {  // it shares the heading's row instead
    heading = {heading.left, preview.top - gap, heading.width, heading.bottom() - preview.top + gap};
    preview = heading.take_right(heading.height >= least_preview ? heading.height : 0, gap);
    preview.take_bottom(gap);
    heading = heading.at_most(heading.width, heading_height);
  }
  title = heading.take_top(title_height - (has_subtitle ? 4 : 12), has_subtitle ? 4 : 12);
  subtitle = heading;
}

PageLayout::PageLayout(const Viewport& viewport) : body(inside_margins(viewport).at_most(640, 620)) {
  row_height = body.height >= 540 ? 48 : least_button_height;
  title = body.take_top(row_height - 4, 12);
  subtitle = body.take_top(0);
}

void draw_title(const Painter& painter, const Stage& stage, const PageLayout& layout, const Phrase& title,
                const std::optional<Phrase>& subtitle) {
  if (stage.notice) {
    const float top = layout.title.top - 10;
    draw_card(painter, {layout.body.left, top, layout.body.width, layout.subtitle.bottom() - 4 - top}, {},
              *stage.notice, true);
    return;
  }
  painter.write(title, layout.title, {subtitle ? layout.title.height * 0.86F : 32, true}, painter.theme.ink);
  if (!subtitle) return;
  const Box room = layout.subtitle.inset(0, 3);
  painter.canvas.put(painter.canvas.set(painter.words.say(*subtitle), room, {15}), {room.left, room.top - 3},
                     painter.theme.quiet);
}

void draw_preview(const Painter& painter, Stage& stage, Box room, bool with_aids) {
  if (std::min(room.width, room.height) < least_preview - 2 * gap) return;
  const Settings& settings = stage.settings();
  Notes notes;
  notes.numbers = with_aids && settings.move_numbers;
  const Grid grid(room, settings.rules.size(),
                  with_aids && settings.coordinates && room.width > 240 && room.height > 240);
  stage.board.draw(painter, grid, picture_of(sample_position(settings.rules)), notes);
}

}  // namespace tictactoe
