#include "gui/scenes/help_scene.hpp"

#include "gui/widgets.hpp"
#include "tictactoe/app/words.hpp"

namespace tictactoe {
namespace {

struct Shortcut {
  Phrase keys;
  Phrase meaning;
};

std::vector<Shortcut> shortcuts() {
  const auto cap = [](Key key) { return Phrase::verbatim(key_cap(key)); };
  return {{"keys.arrows", "keys.move"},
          {cap(Key::enter), "keys.confirm"},
          {Phrase::verbatim("1–9"), "keys.numbers"},
          {Phrase::verbatim("Tab"), "keys.next"},
          {cap(Key::hint), "button.hint"},
          {cap(Key::outcomes), "button.outcomes"},
          {cap(Key::undo), "keys.undo"},
          {cap(Key::redo), "button.redo"},
          {cap(Key::new_game), "button.new"},
          {cap(Key::retry), "keys.retry"},
          {Phrase::verbatim("← →"), "keys.step"},
          {cap(Key::copy), "keys.copy"},
          {cap(Key::paste), "keys.paste"},
          {cap(Key::mute), "button.mute"},
          {cap(Key::full_screen), "keys.full_screen"},
          {cap(Key::back), "button.menu"}};
}

void draw_shortcut(const Painter& painter, Box box, const Shortcut& shortcut) {
  const Box key = box.take_left(58, gap).at_most(58, std::min(box.height - 3, 26.0F));
  painter.canvas.fill(key, 6, painter.theme.card);
  painter.canvas.outline(key, 6, 1, painter.theme.edge);
  painter.write(shortcut.keys, key.inset(2, 0), {12, true, Align::centre}, painter.theme.ink);
  painter.write(shortcut.meaning, box.at_most(box.width, 22), {14}, painter.theme.ink);
}

}  // namespace

Controls HelpScene::controls() {
  PageLayout page(stage_.viewport);
  Controls all;
  add_row(all, page.body.take_bottom(page.row_height),
          {Control::button("back", Key::back, [this] { stage_.help_open = false; }).as(Look::primary)});
  return all;
}

void HelpScene::draw_content(const Painter& painter) {
  PageLayout page(stage_.viewport);
  const Rules& rules = stage_.rules_in_view();
  draw_title(painter, stage_, page, "help.title");
  page.body.take_bottom(page.row_height, gap);
  const Box card = draw_card(painter, Box(page.body).take_top(page.body.height * 0.41F), game_title(rules),
                             full_rules(rules));
  page.body.take_top(card.height, gap);

  const std::vector<Shortcut> all = shortcuts();
  const int rows = static_cast<int>(all.size() + 1) / 2;
  for (int index = 0; index < std::ssize(all); ++index) {
    draw_shortcut(painter, page.body.column(index / rows, 2, gap).row(index % rows, rows), all[index]);
  }
}

}  // namespace tictactoe
