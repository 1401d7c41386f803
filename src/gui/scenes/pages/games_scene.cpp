#include <fmt/chrono.h>

#include "gui/scenes/pages/page.hpp"
#include "gui/scenes/scenes.hpp"
#include "tictactoe/app/play/editor.hpp"
#include "tictactoe/app/play/lookback.hpp"
#include "tictactoe/app/words.hpp"

namespace tictactoe {
namespace {

constexpr float row_pitch = 66;

Phrase result_of(const Session& game, bool stones) {
  const Mark won = winner(game.position().status());
  if (!game.position().over()) return "games.unfinished";
  if (won == Mark::none || !game.player()) return headline(game, {.stones = stones});
  return won == game.player() ? "games.won" : "games.lost";
}

Phrase date_of(const Session& game) {
  const auto began =
      std::chrono::duration_cast<std::chrono::seconds>(std::chrono::nanoseconds(game.state().round.began));
  return Phrase::verbatim(fmt::format("{:%Y-%m-%d %H:%M}", fmt::localtime(static_cast<std::time_t>(
                                                               std::max<std::int64_t>(began.count(), 0)))));
}

/// Every game that a person has played, newest first.
class GamesScene final : public Scene {
 public:
  explicit GamesScene(const Context& context) : Scene(context) { focus("game-1"); }

  [[nodiscard]] const char* name() const override { return "games"; }

  Sheet describe() override {
    PageLayout page(context_.display.viewport);
    const GamePage* listed = context_.store.games();
    Sheet sheet;
    const Box arrows = page.title.take_right(2 * finger).inset(0, (page.title.height - finger) / 2);
    sheet.labels = {page.heading("button.games")};
    if (doomed_) {
      sheet.card =
          Card{.heading = {}, .text = "games.confirm", .room = Box(page.body).take_top(60), .urgent = true};
      page.body.take_top(60);
      Control shown = entry(*doomed_, 1);
      shown.act = [](int /*direction*/) {};
      add_row(sheet.controls, page.buttons, confirmation());
      add_row(sheet.controls, page.body.take_top(row_pitch - 6), {shown});
      return sheet;
    }

    add_row(sheet.controls, page.buttons, buttons());
    if (listed == nullptr) return sheet;
    if (listed->games.empty() && first_ == 0) sheet.card = {{}, "games.none", page.body};
    page.body.take_top(4);
    for (int index = 0; index < std::min<int>(rows(), static_cast<int>(listed->games.size())); ++index) {
      add_entry(sheet.controls, page.body.take_top(row_pitch - 6, 6), listed->games[index],
                listed->first + index + 1);
    }
    if (first_ > 0 || listed->more) {
      add_tools(sheet.controls, arrows,
                {turn_button("newer", Icon::previous, -1).only_if(first_ > 0),
                 turn_button("older", Icon::next, 1).only_if(listed->more)});
    }
    return sheet;
  }

  void press(Key key) override {
    const int step = doomed_ ? 0 : step_of(key).column;
    const GamePage* listed = context_.store.games();
    if (step == 0) return Scene::press(key);
    if (step < 0 ? first_ > 0 : listed != nullptr && listed->more) turn(step);
  }

  void update() override {
    const GamePage* listed = context_.store.games();
    if (listed != nullptr && listed->first == first_ && listed->games.empty() && first_ > 0) turn(-1);
    if (std::exchange(asked_, {first_, rows()}) != std::pair(first_, rows()))
      context_.store.list_games(first_, rows());
  }

 private:
  [[nodiscard]] int rows() const {
    return static_cast<int>((PageLayout(context_.display.viewport).body.height + 2) / row_pitch);
  }

  void turn(int step) { first_ = std::max(first_ + step * rows(), 0); }

  Control turn_button(const char* name, Icon icon, int step) {
    return Control::button(name, icon, Key::none, [this, step] { turn(step); });
  }

  Controls buttons() {
    const auto set_up = [this] {
      const Rules& rules = context_.settings().rules;
      context_.controller.begin<Editor>(Position(rules.facts().order_matters() ? Rules() : rules));
    };
    Control back = link("back", Icon::previous, Page::menu, Key::back).as(Look::primary);
    back.share = 1;
    return {back, link("statistics", Icon::statistics, Page::statistics),
            Control::button("open", Icon::open, Key::open, [this] { context_.host.open_file(); }),
            Control::button("setup", Icon::setup, Key::none, set_up)};
  }

  /// Keeping it comes first, so that no hasty Enter deletes a game.
  Controls confirmation() {
    const auto erase = [this] {
      context_.store.remove_game(doomed_.value().state().round.began);
      doomed_.reset();
      asked_ = {0, 0};
    };
    return {Control::button("cancel", Icon::check, Key::back, [this] { doomed_.reset(); }).as(Look::primary),
            Control::button("confirm", Icon::erase, Key::none, erase)};
  }

  Control entry(const Session& game, int number) {
    const bool stones = context_.preferences.stones(game.rules());
    const Phrase label =
        Phrase("games.entry").with("result", result_of(game, stones)).with("opponent", opponent_name(game));
    Control row{fmt::format("game-{}", number), label, [this, &game](int /*direction*/) { open(game); },
                Look::row};
    row.value = Phrase("caption").with("game", date_of(game)).with("note", game_title(game.rules()));
    row.picture = [&game, stones](const Painter& painter, Box box) {
      draw_miniature(painter, box, picture_of(game.position()), stones);
    };
    return row;
  }

  void add_entry(Controls& controls, Box box, const Session& game, int number) {
    Control erase = Control::button("delete", Icon::erase, Key::none, [this, &game] {
      doomed_ = game;
      focus("cancel");
    });
    erase.name = fmt::format("delete-{}", number);
    const Box bin = box.take_right(finger, 2);
    add_row(controls, box, {entry(game, number)});
    add_tools(controls, bin, {erase});
  }

  void open(const Session& game) {
    const bool analysis = !game.state().round.touched && !game.position().over() && !game.scores();
    context_.controller.resume(game);
    if (analysis) context_.controller.begin<Lookback>();
    context_.controller.command<Lookback>(&Lookback::open);
  }

  int first_ = 0;
  std::pair<int, int> asked_;      ///< The first game and the count that were last asked of the store.
  std::optional<Session> doomed_;  ///< The game whose deletion waits to be confirmed.
};

}  // namespace

std::unique_ptr<Scene> make_games_scene(const Context& context) {
  return std::make_unique<GamesScene>(context);
}

}  // namespace tictactoe
