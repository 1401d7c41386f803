#include "gui/scenes/statistics_scene.hpp"

#include "gui/widgets.hpp"
#include "tictactoe/app/words.hpp"
#include "tictactoe/core/notation.hpp"

namespace tictactoe {
namespace {

struct Column {
  const char* heading;
  long long Tally::*count;
  Colour Theme::*colour;  ///< Of its part of the bar, if it has one.
  float strength = 1;
};

constexpr auto columns = std::to_array<Column>({
    {"statistics.wins", &Tally::wins, &Theme::o},
    {"statistics.assisted", &Tally::assisted_wins, &Theme::o, 0.45F},
    {"statistics.draws", &Tally::draws, &Theme::rule},
    {"statistics.losses", &Tally::losses, &Theme::x},
    {"statistics.streak", &Tally::best_streak, nullptr},
});

constexpr float name_share = 0.2F;

Box column_of(Box row, const Column& column) {
  row.take_left(row.width * name_share);
  return row.column(static_cast<int>(&column - columns.data()), columns.size(), 4);
}

void draw_headings(const Painter& painter, Box row) {
  for (const Column& column : columns) {
    Box box = column_of(row, column);
    const Box swatch = box.take_bottom(5, 2).at_most(24, 5);
    painter.write(column.heading, box, {13, false, Align::centre}, painter.theme.quiet);
    if (column.colour != nullptr)
      painter.canvas.fill(swatch, 3, (painter.theme.*column.colour).faded(column.strength));
  }
}

/// The bar's length is in proportion to the games played, out of `most_games`.
void draw_level(const Painter& painter, Box row, Level level, const Tally& tally, long long most_games) {
  const Theme& theme = painter.theme;
  row = row.at_most(row.width, 42);
  Box bar = row.take_bottom(10, 4);
  const float game_width = bar.width / static_cast<float>(most_games);
  painter.canvas.fill(bar, 3, theme.ink.faded(0.07F));
  painter.write({"level.title", name(level)}, Box(row).take_left(row.width * name_share), {15, true},
                theme.ink);
  for (const Column& column : columns) {
    const long long count = tally.*column.count;
    painter.canvas.write(std::to_string(count), column_of(row, column), {15, count > 0, Align::centre},
                         count > 0 ? theme.ink : theme.quiet);
    if (column.colour == nullptr) continue;
    const Box part = bar.take_left(game_width * static_cast<float>(count));
    painter.canvas.fill(part.inset(0.5F, 0), 3, (theme.*column.colour).faded(column.strength));
  }
}

}  // namespace

Controls StatisticsScene::controls() {
  PageLayout page(stage_.viewport);
  const Box bottom = page.body.take_bottom(page.row_height);
  Controls all;
  if (asking_) {
    const auto erase = [this] {
      stage_.store.reset_statistics();
      ask_to_reset(false);
    };
    // Keep takes Reset's place, so a double click erases nothing.
    add_row(all, bottom,
            {Control::button("erase", Key::none, erase),
             Control::button("keep", Key::back, [this] { ask_to_reset(false); }).as(Look::primary)});
    return all;
  }
  add_row(all, page.next_row(), {game_chooser()});
  add_row(all, bottom,
          {link("back", Screen::menu, Key::back).as(Look::primary),
           Control::button("reset", Key::none, [this] {
             ask_to_reset(true);
           }).only_if(!stage_.store.statistics().tallies.empty())});
  return all;
}

void StatisticsScene::ask_to_reset(bool asking) {
  asking_ = asking;
  focus(asking ? "keep" : "back");
}

Control StatisticsScene::game_chooser() {
  return Control::chooser("game", game_title(shown_), [this](int step) {
    std::vector<Rules> games = named_games();
    for (const auto& [game, levels] : stage_.store.statistics().tallies) {
      const Rules rules = read_moves(game, {}).rules();
      if (std::ranges::count(games, rules) == 0) games.push_back(rules);
    }
    shown_ = stepped(games, shown_, step);
  });
}

void StatisticsScene::draw_content(const Painter& painter) {
  PageLayout page(stage_.viewport);
  draw_title(painter, stage_, page, "button.statistics");
  const Box top_row = page.next_row();
  if (asking_) {
    painter.canvas.fill(top_row, corner_radius, painter.theme.highlight);
    painter.write("statistics.confirm", top_row.inset(14, 3), {15, true}, painter.theme.ink);
  }
  page.body.take_bottom(page.row_height, gap);
  draw_panel(painter, page.body);
  Box table = page.body.inset(16, gap);
  draw_headings(painter, table.take_top(42));

  const Statistics statistics = stage_.store.statistics();
  const std::vector<Level> levels = every<Level>();
  long long most_games = 1;
  for (Level level : levels) most_games = std::max(most_games, statistics.of(shown_, level).games());
  for (Level level : levels) {
    const Box row = table.row(static_cast<int>(level), static_cast<int>(levels.size()));
    draw_level(painter, row, level, statistics.of(shown_, level), most_games);
  }
}

}  // namespace tictactoe
