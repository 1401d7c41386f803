#include "gui/scenes/pages/page.hpp"
#include "gui/scenes/scenes.hpp"
#include "gui/widgets.hpp"
#include "tictactoe/app/words.hpp"

namespace tictactoe {
namespace {

constexpr Duration move_pace{750};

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
          {cap(Key::show), "keys.show"},
          {cap(Key::outcomes), "button.outcomes"},
          {cap(Key::undo), "keys.undo"},
          {cap(Key::redo), "button.redo"},
          {cap(Key::new_game), "button.new_game"},
          {cap(Key::retry), "keys.retry"},
          {Phrase::verbatim("← →"), "keys.step"},
          {cap(Key::copy), "keys.copy"},
          {cap(Key::paste), "keys.paste"},
          {cap(Key::open), "keys.open"},
          {cap(Key::save), "keys.save"},
          {cap(Key::mute), "button.mute"},
          {cap(Key::full_screen), "keys.full_screen"},
          {cap(Key::back), "button.menu"}};
}

void add_shortcuts(Sheet& sheet, Box room) {
  const std::vector<Shortcut> all = shortcuts();
  const int columns = room.height < 300 ? 3 : 2;
  const int rows = (static_cast<int>(all.size()) + columns - 1) / columns;
  for (int index = 0; const Shortcut& shortcut : all) {
    Box box = room.column(index / rows, columns, gap).row(index % rows, rows);
    ++index;
    const Box key = box.take_left(54, 6).at_most(54, 26);
    sheet.art.push_back({[key](const Painter& painter) {
      painter.canvas.fill(key, 6, painter.theme.card);
      painter.canvas.outline(key, 6, 1, painter.theme.edge);
    }});
    sheet.labels.push_back({shortcut.keys, key.inset(2, 0), {12, true, Align::centre}});
    sheet.labels.push_back({shortcut.meaning, box.at_most(box.width, 34), {14}});
  }
}

/// The game's rule, played out on a board; and on a second page the keys.
class HelpScene final : public Scene {
 public:
  explicit HelpScene(const Context& context)
      : Scene(context), sample_(sample_position(context.rules_in_view())) {
    replay();
  }

  Sheet describe() override {
    const PageLayout page(context_.display.viewport, 860);
    Sheet sheet;
    sheet.labels = {page.heading(keys_ ? "button.keys" : game_title(sample_.rules()))};
    keys_ ? add_shortcuts(sheet, page.body) : add_rule(sheet, page.body);

    Controls buttons{Control::button("back", Icon::previous, Key::back, [this] {
                       context_.navigation.help_open = false;
                     }).as(Look::primary)};
    if (!keys_) buttons.push_back(Control::button("replay", Icon::again, Key::none, [this] { replay(); }));
    if (context_.host.traits().keyboard) {
      buttons.push_back(Control::button(keys_ ? "rules" : "keys", keys_ ? Icon::help : Icon::keys, Key::none,
                                        [this] { keys_ = !keys_; }));
    }
    add_row(sheet.controls, page.buttons, buttons);
    return sheet;
  }

  void update() override {
    if (context_.settings().reduced_motion) shown_ = sample_.move_count();
    while (!keys_ && shown_ < sample_.move_count() &&
           context_.display.timeline.reached(began_ + move_pace * (shown_ + 1)))
      ++shown_;
  }

 private:
  void replay() {
    began_ = context_.display.timeline.now();
    shown_ = 0;
  }

  void add_rule(Sheet& sheet, Box room) {
    const Viewpoint view{.stones = context_.preferences.stones(sample_.rules())};
    Box words = room.width > room.height ? room.take_right(std::max(room.width * 0.42F, 230.0F), 2 * gap)
                                         : room.take_bottom(200, gap);
    const Position position = sample_.rewound(shown_);
    Board board{Grid(room.inset(room.height * 0.02F), position.rules().size(), {.stones = view.stones}),
                picture_of(position),
                {.celebrate = true}};
    sheet.art.push_back(
        {[this, board = std::move(board)](const Painter& painter) { board_.draw(painter, board); }});

    const auto now = shown_ > 0 ? situation(position, view) : std::nullopt;
    words = words.at_most(words.width, 340);
    sheet.labels.push_back(
        {now.value_or(short_rule(position.rules())), words.take_top(words.height * 0.27F, 4), {19, true}});
    sheet.card = {{}, full_rules(position.rules(), view), words};
  }

  Position sample_;
  BoardView board_;
  Time began_;
  int shown_ = 0;
  bool keys_ = false;
};

}  // namespace

std::unique_ptr<Scene> make_help_scene(const Context& context) {
  return std::make_unique<HelpScene>(context);
}

}  // namespace tictactoe
