#include "gui/board/pieces.hpp"
#include "gui/paint/faces.hpp"
#include "gui/scenes/pages/menu_layout.hpp"
#include "gui/scenes/pages/page.hpp"
#include "gui/scenes/scenes.hpp"
#include "tictactoe/app/words.hpp"

namespace tictactoe {
namespace {

/// One of a group.
Control option(std::string_view name, Phrase label, std::string_view group, bool on,
               std::function<void(int)> act) {
  Control control{std::string(name), std::move(label), std::move(act), Look::tile};
  control.group = group;
  control.on = on;
  return control;
}

/// The title page, where a game is chosen and started.
class MenuScene final : public Scene {
 public:
  explicit MenuScene(const Context& context) : Scene(context) { context.display.board = {}; }

  Sheet describe() override {
    const MenuLayout layout(context_.display.viewport);
    const bool below_title =
        layout.rule.left == layout.title.left && layout.rule.top == layout.title.bottom();
    Sheet sheet;
    sheet.labels = {
        {"title", layout.title, {std::min(layout.title.height * 0.86F, 46.0F), true}},
        {short_rule(context_.settings().rules),
         layout.rule,
         {layout.rule.height > 45 ? 16.0F : 14.0F, false, below_title ? Align::left : Align::centre},
         &Theme::quiet}};
    add_preview(sheet, context_, layout.preview, false);

    add_row(sheet.controls, layout.play, start_buttons());
    add_grid(sheet.controls, layout.games, game_tiles(), 4);
    add_row(sheet.controls, layout.opponents, opponent_tiles(), layout.opponents.width < 400 ? 4 : gap);
    add_row(sheet.controls, layout.sides, {side_button(Mark::x), side_button(Mark::o)});

    Controls places{link("learn", Icon::learn, Page::learn),
                    Control::button("puzzles", Icon::puzzles, Key::none,
                                    [this] { context_.controller.begin_puzzles(context_.settings().rules); }),
                    link("games", Icon::games, Page::games)};
    Controls links{link("settings", Icon::settings, Page::settings), help_button()};
    if (context_.host.traits().quits) links.push_back(link("quit", Icon::quit, Page::gone));
    if (layout.links.height == 0) places.insert(places.end(), links.begin(), links.end());
    add_row(sheet.controls, layout.places, places);
    if (layout.links.height > 0) add_row(sheet.controls, layout.links, links);
    return sheet;
  }

  /// The choices take Left, Right and Space, which leaves Enter to start the game that they show.
  void press(Key key) override {
    const bool starts = key == Key::enter && !focused().group.empty();
    starts ? activate(start_buttons().back()) : Scene::press(key);
  }

 private:
  /// The player's own game comes before a record or a game that they only looked at.
  [[nodiscard]] const Session* game_to_continue() const {
    const Session* kept = context_.store.unfinished_game();
    const Session& in_hand = context_.controller.session();
    const bool own = kept != nullptr && kept->state().round.touched;
    const bool looked_at = in_hand.unfinished() && !in_hand.state().round.touched;
    return !own && looked_at ? &in_hand : kept;
  }

  Controls start_buttons() {
    Control play = play_button(context_);
    if (game_to_continue() == nullptr) return {play.as(Look::primary)};

    Control resume = Control::button("continue", Icon::play, Key::none, [this] {
                       context_.store.refresh();
                       if (const Session* game = game_to_continue())
                         context_.controller.resume(Session(*game));
                     }).as(Look::primary);
    resume.value = Phrase("continue.caption")
                       .with("game", game_title(game_to_continue()->rules()))
                       .with("opponent", opponent_name(*game_to_continue()));
    resume.share = 2.9F;
    play.label = "button.new_game";
    play.icon = Icon::add;
    return {resume, play};
  }

  Controls game_tiles() {
    Controls tiles;
    for (const NamedGame& game : menu_games()) {
      tiles.push_back(option(game.name, {"game", std::string(game.name) + ".tile"}, "game",
                             game.rules == context_.settings().rules,
                             [this, &game](int /*direction*/) { choose_game(game.rules); }));
      tiles.back().picture = [&game, stones = context_.preferences.stones(game.rules)](const Painter& painter,
                                                                                       Box box) {
        draw_miniature(painter, box.inset(2), picture_of(sample_position(game.rules)), stones);
      };
    }
    const bool custom = named_game(context_.settings().rules) == nullptr;
    tiles.push_back(option("custom", "button.custom", "game", custom, [this, custom](int direction) {
      if (!custom) choose_game(Rules(8, 8, 4));
      if (direction != 0) context_.navigation.page = Page::custom;
    }));
    tiles.back().icon = Icon::settings;
    return tiles;
  }

  void choose_game(const Rules& rules) {
    context_.preferences.choose(&Settings::rules, rules);
    context_.display.board.start_afresh(context_.display.timeline.now());
  }

  Controls opponent_tiles() {
    const Seats seats = context_.settings().seats;
    const std::vector<Level> levels = every<Level>();
    std::vector<Seat> opponents(levels.begin(), levels.end());
    opponents.push_back(human);
    Controls tiles;
    for (const Seat who : opponents) {
      tiles.push_back(option(who ? tictactoe::name(*who) : "friend",
                             who ? Phrase("level.title", tictactoe::name(*who)) : "button.friend", "opponent",
                             seats.opponent() == who,
                             [this, who](int /*direction*/) { context_.preferences.choose_opponent(who); }));
      tiles.back().picture = [who](const Painter& painter, Box box) {
        painter.canvas.ink(face_drawing(who, Mood::calm, std::min(box.width, box.height) * 0.88F),
                           box.centre(), painter.theme.ink);
      };
    }
    return tiles;
  }

  Control side_button(Mark side) {
    const std::optional<Mark> player = context_.settings().seats.player();
    const char* name = side == Mark::x ? "side_x" : "side_o";
    Control button = option(name, {"button", name}, "side", player == side,
                            [this, side](int /*direction*/) { context_.preferences.choose_side(side); });
    button.picture = [side, strength = player ? 1 : 0.35F,
                      stones = context_.preferences.stones(context_.settings().rules)](const Painter& painter,
                                                                                       Box box) {
      draw_piece(painter, {side, stones, box.centre(), box.height * (stones ? 0.9F : 1.25F)}, strength);
    };
    return button.as(Look::button).only_if(player.has_value());
  }
};

}  // namespace

std::unique_ptr<Scene> make_menu_scene(const Context& context) {
  return std::make_unique<MenuScene>(context);
}

}  // namespace tictactoe
