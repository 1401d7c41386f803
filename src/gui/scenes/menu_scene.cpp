#include "gui/scenes/menu_scene.hpp"

#include "tictactoe/app/words.hpp"

namespace tictactoe {
namespace {

constexpr int most_rows = 7;

Control number_chooser(const std::string& name, int value, int least, int most,
                       const std::function<void(int)>& set) {
  Control chooser =
      Control::chooser(name, Phrase::verbatim(std::to_string(value)), [=](int step) { set(value + step); });
  chooser.at_first = value == least;
  chooser.at_last = value == most;
  return chooser;
}

int longest_line(BoardSize size) { return std::min(Rules::max_line, std::max(size.columns, size.rows)); }

}  // namespace

MenuScene::MenuScene(Stage& stage)
    : Scene(stage), customising_(std::ranges::count(named_games(), stage.settings().rules) == 0) {
  if (customising_) custom_ = stage.settings().rules;
  stage.board = {};
}

PageLayout MenuScene::layout() const { return {stage_.viewport, most_rows, true}; }

Controls MenuScene::controls() {
  PageLayout page = layout();
  Controls all;
  add_row(all, page.next_row(2 * gap), start_buttons());
  add_row(all, page.next_row(), {game_chooser()});
  if (customising_) add_custom_rows(all, page);
  add_row(all, page.next_row(), {opponent_chooser()});
  add_row(all, page.next_row(2 * gap), {side_chooser()});
  add_row(all, page.next_row(),
          {link("statistics", Screen::statistics), link("settings", Screen::settings),
           link("quit", Screen::gone), help_button()});
  return all;
}

/// The choosers take Left, Right and Space, which leaves Enter to start the game that they show.
void MenuScene::press(Key key) {
  const bool starts = key == Key::enter && focused().look == Look::chooser;
  starts ? activate(start_buttons().back()) : Scene::press(key);
}

Controls MenuScene::start_buttons() {
  Control play = Control::button("play", Key::new_game,
                                 [this] { stage_.start(stage_.settings().rules, stage_.settings().seats); });
  if (stage_.store.unfinished_game() == nullptr) return {play.as(Look::primary)};
  const auto resume = [this] {
    stage_.begin([this](Session& session) { session = *stage_.store.unfinished_game(); });
  };
  play.label = "button.new";
  return {Control::button("continue", Key::none, resume).as(Look::primary), play};
}

Control MenuScene::game_chooser() {
  const Rules& rules = stage_.settings().rules;
  return Control::chooser("game", customising_ ? "game.custom" : game_title(rules), [this, rules](int step) {
    const std::vector<Rules> named = named_games();
    std::vector<std::optional<Rules>> games(named.begin(), named.end());
    games.emplace_back();
    const auto next = stepped(games, customising_ ? std::nullopt : std::optional(rules), step);
    customising_ = !next;
    stage_.choose(&Settings::rules, next.value_or(custom_));
    stage_.board.start_afresh(stage_.timeline.now());
  });
}

void MenuScene::add_custom_rows(Controls& controls, PageLayout& page) {
  const Variant variant = custom_.variant();
  const BoardSize size = custom_.size();
  const int line = custom_.line();
  const auto set_columns = [=, this](int columns) { customise(variant, {columns, size.rows}, line); };
  const auto set_rows = [=, this](int rows) { customise(variant, {size.columns, rows}, line); };
  const auto set_line = [=, this](int length) { customise(variant, size, length); };
  const auto step_variant = [=, this](int step) {
    std::vector<Variant> variants = every<Variant>();
    std::erase_if(variants, [](Variant each) { return fixed_size(each).has_value(); });
    customise(stepped(variants, variant, step), size, line);
  };
  add_row(controls, page.next_row(),
          {number_chooser("columns", size.columns, Rules::min_side, Rules::max_side, set_columns),
           number_chooser("rows", size.rows, Rules::min_side, Rules::max_side, set_rows)});
  add_row(controls, page.next_row(),
          {number_chooser("line", line, Rules::min_line, longest_line(size), set_line),
           Control::chooser("rules", {"variant", name(variant)}, step_variant)});
}

void MenuScene::customise(Variant variant, BoardSize size, int line) {
  custom_ = Rules(variant, size, std::min(line, longest_line(size)));
  stage_.choose(&Settings::rules, custom_);
}

Control MenuScene::opponent_chooser() {
  const Seats seats = stage_.settings().seats;
  const Phrase single = seats.opponent() ? computer_name(*seats.opponent()) : "opponent.friend";
  return Control::chooser(
      "opponent", seats.all_computers() ? "opponent.watch" : single, [this, seats](int step) {
        std::vector<Seat> opponents{human};
        for (Level level : every<Level>()) opponents.emplace_back(level);
        const Seat next = stepped(opponents, seats.opponent(), step);
        stage_.choose(&Settings::seats, Seats::facing(seats.player().value_or(Mark::x), next));
      });
}

Control MenuScene::side_chooser() {
  const Seats seats = stage_.settings().seats;
  const char* shared = seats.all_computers() ? "side.neither" : "side.both";
  const char* own = seats.player() == Mark::x ? "side.x" : "side.o";
  return Control::chooser("side", seats.player() ? own : shared,
                          [this, seats](int /*step*/) { stage_.choose(&Settings::seats, seats.swapped()); })
      .only_if(seats.player().has_value());
}

void MenuScene::draw_content(const Painter& painter) {
  const PageLayout page = layout();
  draw_preview(painter, stage_, page.preview, false);
  draw_title(painter, stage_, page, "title", short_rule(stage_.settings().rules));
  if (customising_) return;
  painter.write("menu.keys", Box(page.body).take_bottom(page.row_height + gap), {13}, painter.theme.quiet);
}

}  // namespace tictactoe
