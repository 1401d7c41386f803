#include "gui/scenes/pages/page.hpp"
#include "gui/scenes/scenes.hpp"
#include "tictactoe/app/words.hpp"

namespace tictactoe {
namespace {

int longest_line(BoardSize size) { return std::min(Rules::max_line, std::max(size.columns, size.rows)); }

/// A game made up from its parts.
class CustomScene final : public Scene {
 public:
  using Scene::Scene;

  Sheet describe() override {
    PageLayout page(context_.display.viewport, 860);
    Sheet sheet;
    sheet.labels = {page.heading(game_title(context_.settings().rules))};
    add_preview(sheet, context_, page.take_preview(4), false);
    page.add_choosers(sheet.controls, choosers());
    add_row(sheet.controls, page.buttons,
            {play_button(context_).as(Look::primary), link("back", Icon::previous, Page::menu, Key::back)});
    return sheet;
  }

  void press(Key key) override {
    key == Key::enter&& focused().look == Look::chooser ? activate(play_button(context_)) : Scene::press(key);
  }

 private:
  Controls choosers() {
    const Rules& rules = context_.settings().rules;
    const Variant variant = rules.variant();
    const BoardSize size = rules.size();
    const int line = rules.line();
    const auto step_variant = [=, this](int step) {
      std::vector<Variant> variants = every<Variant>();
      std::erase_if(variants, [](Variant each) { return facts_of(each).size.has_value(); });
      choose(stepped(variants, variant, step), size, line);
    };
    constexpr Range sides{Rules::min_side, Rules::max_side};
    return {Control::number("columns", size.columns, sides,
                            [=, this](int columns) {
                              choose(variant, {columns, size.rows}, line);
                            }),
            Control::number("rows", size.rows, sides,
                            [=, this](int rows) {
                              choose(variant, {size.columns, rows}, line);
                            }),
            Control::number("line", line, {Rules::min_line, longest_line(size)},
                            [=, this](int length) { choose(variant, size, length); }),
            Control::chooser("rules", {"variant", tictactoe::name(variant)}, step_variant)};
  }

  void choose(Variant variant, BoardSize size, int line) {
    context_.preferences.choose(&Settings::rules, Rules(variant, size, std::min(line, longest_line(size))));
  }
};

}  // namespace

std::unique_ptr<Scene> make_custom_scene(const Context& context) {
  return std::make_unique<CustomScene>(context);
}

}  // namespace tictactoe
