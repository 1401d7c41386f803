#include "gui/scenes/pages/page.hpp"
#include "gui/scenes/scenes.hpp"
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

constexpr auto tally_columns = std::to_array<Column>({
    {"statistics.wins", &Tally::wins, &Theme::good},
    {"statistics.assisted", &Tally::assisted_wins, &Theme::good, 0.45F},
    {"statistics.draws", &Tally::draws, &Theme::rule},
    {"statistics.losses", &Tally::losses, &Theme::quiet},
    {"statistics.streak", &Tally::best_streak, nullptr},
});

constexpr float name_share = 0.21F;

Box column_of(Box row, const Column& column) {
  row.take_left(row.width * name_share);
  return row.column(static_cast<int>(&column - tally_columns.data()), tally_columns.size(), 2);
}

void draw_headings(const Painter& painter, Box row) {
  for (const Column& column : tally_columns) {
    Box box = column_of(row, column);
    const Box swatch = box.take_bottom(5, 2).at_most(24, 5);
    painter.write(column.heading, box, {12, false, Align::centre}, painter.theme.quiet);
    if (column.colour != nullptr)
      painter.canvas.fill(swatch, 3, (painter.theme.*column.colour).faded(column.strength));
  }
}

/// The bar's length is in proportion to the games played, out of `most_games`.
void draw_level(const Painter& painter, Box row, Level level, const Tally& tally, long long most_games) {
  const Theme& theme = painter.theme;
  row = row.at_most(row.width, 42);
  Box bar = row.take_bottom(row.height < 36 ? 5 : 10, row.height < 36 ? 2 : 4);
  const float game_width = bar.width / static_cast<float>(most_games);
  painter.canvas.fill(bar, 3, theme.ink.faded(0.07F));
  painter.write({"level.title", name(level)}, Box(row).take_left(row.width * name_share), {15, true},
                theme.ink);
  for (const Column& column : tally_columns) {
    const long long count = tally.*column.count;
    painter.canvas.write(std::to_string(count), column_of(row, column), {15, count > 0, Align::centre},
                         count > 0 ? theme.ink : theme.quiet);
    if (column.colour == nullptr) continue;
    const Box part = bar.take_left(game_width * static_cast<float>(count));
    painter.canvas.fill(part.inset(0.5F, 0), 3, (theme.*column.colour).faded(column.strength));
  }
}

Phrase summary_of(Level level, const Tally& tally) {
  Phrase words("level.title", name(level));
  for (const Column& column : tally_columns) {
    words = Phrase("cell")
                .with("cell", words)
                .with("content",
                      Phrase("choice").with("move", column.heading).with("worth", tally.*column.count));
  }
  return words;
}

/// The player's results against each level, one game at a time.
class StatisticsScene final : public Scene {
 public:
  using Scene::Scene;

  Sheet describe() override {
    PageLayout page(context_.display.viewport);
    Sheet sheet;
    sheet.labels = {page.heading("button.statistics")};
    const Box top = page.body.take_top(48, gap);
    if (asking_) sheet.card = Card{.heading = {}, .text = "statistics.confirm", .room = top, .urgent = true};
    if (!asking_) add_row(sheet.controls, top, {game_chooser()});
    add_row(sheet.controls, page.buttons, buttons());
    add_table(sheet, page.body);
    return sheet;
  }

 private:
  /// Keep takes Reset's place, so a double click erases nothing.
  Controls buttons() {
    if (!asking_) {
      return {link("back", Icon::previous, Page::games, Key::back).as(Look::primary),
              Control::button("reset", Icon::erase, Key::none, [this] {
                ask_to_reset(true);
              }).only_if(!context_.store.statistics().tallies.empty())};
    }
    const auto erase = [this] {
      context_.store.reset_statistics();
      ask_to_reset(false);
    };
    return {
        Control::button("erase", Icon::erase, Key::none, erase),
        Control::button("keep", Icon::check, Key::back, [this] { ask_to_reset(false); }).as(Look::primary)};
  }

  void ask_to_reset(bool asking) {
    asking_ = asking;
    focus(asking ? "keep" : "back");
  }

  Control game_chooser() {
    return Control::chooser("game", game_title(shown_), [this](int step) {
      std::vector<Rules> games = named_games();
      for (const auto& [game, levels] : context_.store.statistics().tallies) {
        const Rules rules = read_moves(game, {}).rules();
        if (std::ranges::count(games, rules) == 0) games.push_back(rules);
      }
      shown_ = stepped(games, shown_, step);
    });
  }

  void add_table(Sheet& sheet, Box room) const {
    const Statistics& statistics = context_.store.statistics();
    Box table = room.inset(room.width < 400 ? 10 : 16, room.height < 240 ? 4 : gap);
    sheet.art.push_back(
        {[room, headings = table.take_top(room.height < 240 ? 26 : 42)](const Painter& painter) {
          draw_panel(painter, room);
          draw_headings(painter, headings);
        }});

    const std::vector<Level> levels = every<Level>();
    long long most_games = 1;
    for (Level level : levels) most_games = std::max(most_games, statistics.of(shown_, level).games());
    for (Level level : levels) {
      const Box row = table.row(static_cast<int>(level), static_cast<int>(levels.size()));
      const Tally tally = statistics.of(shown_, level);
      sheet.art.push_back(
          {[=](const Painter& painter) { draw_level(painter, row, level, tally, most_games); },
           summary_of(level, tally)});
    }
  }

  Rules shown_ = context_.settings().rules;
  bool asking_ = false;
};

}  // namespace

std::unique_ptr<Scene> make_statistics_scene(const Context& context) {
  return std::make_unique<StatisticsScene>(context);
}

}  // namespace tictactoe
