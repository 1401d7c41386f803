#include "gui/paint/faces.hpp"
#include "gui/scenes/game/game_controls.hpp"
#include "gui/scenes/game/game_scene.hpp"
#include "gui/scenes/game/players.hpp"
#include "gui/scenes/scenes.hpp"
#include "gui/widgets.hpp"
#include "tictactoe/app/play/lookback.hpp"
#include "tictactoe/app/words.hpp"

namespace tictactoe {
namespace {

constexpr Duration banner_time{420};

/// A win's banner spreads out in the winner's colour. A draw has a plain one, and a loss only its words.
void draw_banner(const Painter& painter, Box box, const Phrase& words, Colour Theme::*fill, Time began) {
  const Theme& theme = painter.theme;
  const TextStyle style{std::min(box.height * 0.55F, fill != nullptr ? 38.0F : 24.0F), true, Align::centre};
  if (fill == nullptr) return painter.write(words, box.inset(4, 0), style, theme.ink);
  if (fill == &Theme::card) {
    draw_panel(painter, box);
    return painter.write(words, box.inset(gap, 2), style, theme.ink);
  }
  const float rest = 1 - painter.timeline.progress(began, banner_time);
  painter.canvas.fill(box.inset(box.width * 0.3F * rest * rest * rest, 0), corner_radius + 2, theme.*fill);
  painter.write(words, box.inset(gap, 2), style, theme.background);
}

/// How a game ended, and one sentence on why.
class ResultScene final : public GameScene {
 public:
  using GameScene::GameScene;

  [[nodiscard]] const char* name() const override { return "result"; }

 private:
  [[nodiscard]] Use use() const override { return offer_ ? Use::result_with_offer : Use::result; }

  void describe_panel(Sheet& sheet, const GameLayout& layout) override {
    const Mark won = winner(position().status());
    const bool cheered = won != Mark::none && view().you.value_or(won) == won;
    Notes& notes = sheet.board.value().notes;
    notes.celebrate = cheered;
    notes.numbers = false;
    add_players(sheet, context_, layout.players);
    add_banner(sheet, layout.banner, cheered);

    add_actions(sheet.controls, layout, !view().you || !cheered);
    if (layout.tools.height == 0) return;

    Controls tools{undo_result_button(context_)};
    add_share_button(tools, context_);
    tools.insert(tools.end(), {mute_button(context_), help_button()});
    add_tools(sheet.controls, layout.tools, tools);
  }

  /// Retry takes its room from Look back, so that no other button moves when the review finds a mistake.
  void add_actions(Controls& controls, const GameLayout& layout, bool may_retry) const {
    Box row = layout.actions;
    add_row(controls, layout.primary.height > 0 ? layout.primary : row.take_left(row.width * 0.26F, gap),
            {again_button(context_)});
    if (offer_) add_row(controls, layout.offer, {*offer_});

    const Box menu = row.take_right(row.column(0, may_retry ? 3 : 2, gap).width, gap);
    Controls middle{Control::button("look_back", Icon::look_back, Key::none,
                                    [this] { controller().command<Lookback>(&Lookback::open); })};
    if (const Control retry = retry_button(context_); may_retry && retry.enabled) middle.push_back(retry);
    for (Control& button : middle) button.look = Look::tile;
    add_row(controls, row, middle);
    add_row(controls, menu, {menu_button().as(Look::tile)});
  }

  void add_banner(Sheet& sheet, Box box, bool cheered) const {
    const Mark won = winner(position().status());
    Colour Theme::*fill = won == Mark::none ? &Theme::card : nullptr;
    if (cheered) fill = view().stones ? &Theme::ink : (won == Mark::x ? &Theme::x : &Theme::o);
    const Phrase words = headline(controller().session(), view());
    sheet.art.push_back(
        {[=, began = began_](const Painter& painter) { draw_banner(painter, box, words, fill, began); },
         words});
  }

  bool obey(Key key) override {
    if (key == Key::show) activate(show_button(controller().activity().commentary(view())));
    return key == Key::show || obey_in_lookback(context_, key);
  }

  void choose(Cell cell) override { controller().command<Lookback>(&Lookback::seek_to_mark, cell); }

  /// Another level, after three straight wins or losses.
  [[nodiscard]] std::optional<Control> find_offer() const {
    const Session& session = controller().session();
    const Statistics& statistics = context_.store.statistics();
    const auto harder = statistics.next_level(session);
    const auto level = harder ? harder : statistics.easier_level(session);
    if (!level) return std::nullopt;
    Control button =
        Control::button(harder ? "next_level" : "easier_level", Icon::none, Key::none, [this, level] {
          context_.preferences.choose_opponent(level);
          controller().start(Rules(position().rules()), Seats::facing(view().you.value(), level));
        });
    button.label = button.label.with("level", {"level", tictactoe::name(*level)});
    button.picture = [level](const Painter& painter, Box box) {
      painter.canvas.ink(face_drawing(level, Mood::glad, 32), box.centre(), painter.theme.ink);
    };
    return button;
  }

  Time began_ = context_.display.timeline.now();
  std::optional<Control> offer_ = find_offer();
};

}  // namespace

std::unique_ptr<Scene> make_result_scene(const Context& context) {
  return std::make_unique<ResultScene>(context);
}

}  // namespace tictactoe
