#include "gui/scenes/menu_scene.hpp"

#include "tictactoe/app/words.hpp"

namespace tictactoe {
namespace {

constexpr int most_rows = 7;

int longest_line(BoardSize size) { return std::min(Rules::max_line, std::max(size.columns, size.rows)); }

Phrase caption_of(const Session& session) {
  const Seats seats = session.seats();
  const Phrase single = seats.opponent() ? Phrase("level", name(*seats.opponent())) : "continue.friend";
  return Phrase("continue.caption")
      .with("game", game_title(session.rules()))
      .with("opponent", seats.all_computers() ? "continue.watch" : single);
}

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
  if (stage_.game_to_continue() == nullptr) return {play.as(Look::primary)};
  const auto resume = [this] {
    stage_.change_game([this](Session& session) { session = *stage_.game_to_continue(); });
  };
  play.label = "button.new";
  Control go_on = Control::button("continue", Key::none, resume).as(Look::primary);
  go_on.value = caption_of(*stage_.game_to_continue());
  go_on.share = 2.2F;
  return {go_on, play};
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
          {Control::number("columns", size.columns, {Rules::min_side, Rules::max_side}, set_columns),
           Control::number("rows", size.rows, {Rules::min_side, Rules::max_side}, set_rows)});
  add_row(controls, page.next_row(),
          {Control::number("line", line, {Rules::min_line, longest_line(size)}, set_line),
           Control::chooser("rules", {"variant", name(variant)}, step_variant)});
}

void MenuScene::customise(Variant variant, BoardSize size, int line) {
  custom_ = Rules(variant, size, std::min(line, longest_line(size)));
  stage_.choose(&Settings::rules, custom_);
}

Control MenuScene::opponent_chooser() {
  const Seats seats = stage_.settings().seats;
  const Phrase single = seats.opponent() ? computer_name(*seats.opponent()) : "opponent.friend";
  return Control::chooser("opponent", seats.all_computers() ? "opponent.watch" : single,
                          [this, seats](int step) {
                            std::vector<Seat> opponents{human};
                            for (Level level : every<Level>()) opponents.emplace_back(level);
                            stage_.choose_opponent(stepped(opponents, seats.opponent(), step));
                          });
}

Control MenuScene::side_chooser() {
  const Seats seats = stage_.settings().seats;
  const char* shared = seats.all_computers() ? "side.neither" : "side.both";
  const char* own = seats.player() == Mark::x ? "side.x" : "side.o";
  const auto change_sides = [this, side = opponent(seats.player().value_or(Mark::x))](int /*step*/) {
    stage_.choose(
        [side](Settings& settings) { settings.seats = Seats::facing(side, settings.seats.opponent()); });
  };
  return Control::chooser("side", seats.player() ? own : shared, change_sides)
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
