#include <fmt/format.h>

#include "gui/scenes/pages/page.hpp"
#include "gui/scenes/scenes.hpp"
#include "tictactoe/app/learn/lessons.hpp"
#include "tictactoe/app/play/exercise.hpp"
#include "tictactoe/app/words.hpp"

namespace tictactoe {
namespace {

/// The path falls into chapters of this many lessons: 3x3, five in a row, and the variants.
constexpr int chapter_length = 7;

void draw_badge(const Painter& painter, Box box, int number, bool done) {
  const Theme& theme = painter.theme;
  const float size = std::min(box.height, 32.0F);
  painter.disc(box.centre(), size, done ? theme.good : theme.background);
  if (done)
    return painter.canvas.ink(with_pen(icon_drawing(Icon::check, size * 0.58F), 1.6F), box.centre(),
                              theme.card);
  painter.canvas.write(std::to_string(number), box, {14, true, Align::centre}, theme.ink);
}

/// The lessons, none of them locked, with the next one picked out.
class LearnScene final : public Scene {
 public:
  explicit LearnScene(const Context& context)
      : Scene(context), chapter_(suggested().value_or(0) / chapter_length) {
    // The list opens where it was left.
    const auto* last = context.controller.as<Exercise>();
    if (last != nullptr && last->lesson()) chapter_ = *last->lesson() / chapter_length;
    focus(name_of(suggested().value_or(0)));
  }

  [[nodiscard]] const char* name() const override { return "learn"; }

  Sheet describe() override {
    const PageLayout page(context_.display.viewport, 900);
    const bool whole = page.body.width >= 760 && page.body.height >= chapter_length * (finger + 4);
    Sheet sheet;
    sheet.labels = {page.heading("button.learn")};
    for (int chapter = 0; chapter < chapters(); ++chapter) {
      if (whole || chapter == chapter_)
        add_chapter(sheet.controls, whole ? page.body.column(chapter, chapters(), 2 * gap) : page.body,
                    chapter);
    }

    Controls buttons{link("back", Icon::previous, Page::menu, Key::back).as(Look::primary)};
    if (!whole)
      buttons.push_back(Control::button("more_lessons", Icon::next, Key::none,
                                        [this] { chapter_ = (chapter_ + 1) % chapters(); }));
    add_row(sheet.controls, page.buttons, buttons);
    return sheet;
  }

 private:
  static int chapters() { return (static_cast<int>(lessons().size()) + chapter_length - 1) / chapter_length; }
  static std::string name_of(int index) { return fmt::format("lesson-{}", index + 1); }
  [[nodiscard]] std::optional<int> suggested() const {
    return suggested_lesson(context_.controller.training());
  }

  void add_chapter(Controls& controls, Box room, int chapter) const {
    Controls rows;
    const int end = std::min((chapter + 1) * chapter_length, static_cast<int>(lessons().size()));
    for (int index = chapter * chapter_length; index < end; ++index) rows.push_back(entry(index));
    add_grid(controls, room.at_most(room.width, chapter_length * 70), rows,
             room.height < chapter_length * (finger + 4) ? 2 : 1, 4);
  }

  [[nodiscard]] Control entry(int index) const {
    const Lesson& lesson = lessons()[index];
    const bool done = lesson.done(context_.controller.training());
    Control row{name_of(index), lesson.title(),
                [this, index](int /*direction*/) { context_.controller.begin_lesson(index); }, Look::row};
    row.value = done ? Phrase("caption").with("game", game_title(lesson.rules)).with("note", "lesson_done")
                     : game_title(lesson.rules);
    row.picture = [=](const Painter& painter, Box box) { draw_badge(painter, box, index + 1, done); };
    row.on = index == suggested();
    return row;
  }

  int chapter_;  ///< The one shown, where there is room for only one.
};

}  // namespace

std::unique_ptr<Scene> make_learn_scene(const Context& context) {
  return std::make_unique<LearnScene>(context);
}

}  // namespace tictactoe
