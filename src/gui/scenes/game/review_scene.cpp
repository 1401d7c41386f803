#include "gui/scenes/game/game_controls.hpp"
#include "gui/scenes/game/game_scene.hpp"
#include "gui/scenes/game/move_strip.hpp"
#include "gui/scenes/game/players.hpp"
#include "gui/scenes/scenes.hpp"
#include "gui/widgets.hpp"
#include "tictactoe/app/learn/lessons.hpp"
#include "tictactoe/app/play/editor.hpp"
#include "tictactoe/app/words.hpp"

namespace tictactoe {
namespace {

/// On a board of this many cells or fewer, everything is proven.
constexpr int solved_cells = 16;

Phrase worth_of(const Choice& choice) {
  switch (choice.value.outcome) {
    case Outcome::win: return "chances.win";
    case Outcome::draw: return "chances.draw";
    case Outcome::loss: return "chances.loss";
    default: return Phrase("chances").with("number", estimated_percent(choice.chances));
  }
}

void add_choices(Sheet& sheet, Box room, const std::vector<Choice>& choices, const Phrase& side) {
  if (choices.empty() || room.height == 0) return;
  if (room.height < 60) {
    Phrase list = Phrase::verbatim("");
    for (const Choice& choice : choices) {
      const Phrase entry = Phrase("choice").with("move", phrase(choice.move)).with("worth", worth_of(choice));
      list = &choice == choices.data() ? entry : Phrase("caption").with("game", list).with("note", entry);
    }
    return sheet.labels.push_back({Phrase("choices").with("side", side).with("list", list),
                                   room,
                                   {12, false, Align::centre},
                                   &Theme::quiet});
  }
  room = room.at_most(room.width, 104);
  sheet.art.push_back({[room](const Painter& painter) { draw_panel(painter, room); }});
  const Box inner = room.inset(room.width < 200 ? 8 : 12, 6);
  sheet.labels.push_back(
      {Phrase("choices.heading").with("side", side), inner.row(0, 4), {12}, &Theme::quiet});
  for (int row = 1; const Choice& choice : choices) {
    const bool wins = choice.value.outcome == Outcome::win;
    sheet.labels.push_back({phrase(choice.move), inner.row(row, 4), {14, true}});
    sheet.labels.push_back({worth_of(choice),
                            inner.row(row++, 4),
                            {14, wins, Align::right},
                            wins ? &Theme::good : &Theme::quiet});
  }
}

/// A game that is looked back on, and a board to try things on.
class ReviewScene final : public GameScene {
 public:
  using GameScene::GameScene;

  [[nodiscard]] const char* name() const override { return "result"; }

 private:
  [[nodiscard]] const Lookback& lookback() const { return *controller().as<Lookback>(); }
  [[nodiscard]] bool estimates() const { return position().rules().cell_count() > solved_cells; }
  [[nodiscard]] Use use() const override { return estimates() ? Use::review_with_estimates : Use::review; }

  void describe_panel(Sheet& sheet, const GameLayout& layout) override {
    Notes& notes = sheet.board.value().notes;
    notes.numbers = true;
    for (Cell move : lookback().variations()) notes.variations.push_back({{move}, position().turn()});
    sheet.card.value().progress = lookback().exploring() ? 1 : lookback().share_reviewed();
    add_players(sheet, context_, layout.players);
    const bool card_is_long =
        sheet.card.value().tone == Tone::mistake || notes.coach.hint || !notes.coach.outcomes.empty();
    if (!card_is_long || !layout.card.contains(layout.choices.centre()))
      add_choices(sheet, layout.choices, choices(), mark_name(position().turn(), view()));
    sheet.art.push_back({[this, strip = strip()](const Painter& painter) {
      strip.draw(painter);
      strip.draw_forks(painter, lookback().forks());
    }});

    std::optional<Control> lesson = lesson_button(notes.coach);
    Controls below_card;
    if (Box& room = sheet.card.value().room; lesson && room.height >= 190)
      add_row(below_card, room.take_bottom(finger, gap), {*std::exchange(lesson, std::nullopt)});

    const bool finished = lookback().end().over();
    Control again = finished ? again_button(context_) : play_here_button(context_).as(Look::primary);
    // With no label, an arrow would seem to play the moves.
    if (finished && layout.primary.height == 0) again.icon = Icon::add;
    if (layout.primary.height > 0) add_row(sheet.controls, layout.primary, {again});
    if (layout.primary.height == 0) add_tools(sheet.controls, layout.tools, tools({again}, lesson));
    Controls actions{show_button(notes.coach),
                     lookback().exploring() ? return_button() : retry_button(context_), menu_button()};
    if (finished) actions.insert(actions.end() - 1, play_here_button(context_));
    add_row(sheet.controls, layout.actions, actions);
    add_tools(sheet.controls, arrows().take_left(finger), {step_button("previous", Icon::previous, -1)});
    add_tools(sheet.controls, arrows().take_right(finger), {step_button("next", Icon::next, 1)});
    if (layout.primary.height > 0) add_tools(sheet.controls, layout.tools, tools({}, lesson));
    sheet.controls.insert(sheet.controls.end(), below_card.begin(), below_card.end());
    sheet.controls.push_back(board_control());
  }

  /// While the search goes on, its best move so far.
  [[nodiscard]] std::vector<Choice> choices() const {
    if (const auto& advice = lookback().advice()) return advice->analysis.choices;
    const auto& so_far = lookback().progress();
    return so_far ? std::vector<Choice>{{so_far->move, so_far->value, so_far->estimate.chances}}
                  : std::vector<Choice>();
  }

  [[nodiscard]] Controls tools(Controls first, const std::optional<Control>& lesson) const {
    first.insert(first.end(), {hint_button(context_), outcomes_button(context_)});
    if (lesson) {
      first.push_back(*lesson);
    } else if (!position().rules().facts().order_matters()) {
      first.push_back(Control::button("setup", Icon::setup, Key::none, [this] {
        context_.navigation.from_review = true;
        controller().begin<Editor>(position());
      }));
    }
    first.push_back(save_button(context_));
    add_share_button(first, context_);
    return first;
  }

  /// To the lesson on the mistake in view, if there is one.
  [[nodiscard]] std::optional<Control> lesson_button(const Commentary& coach) const {
    const bool own = coach.mistake && view().you != position().turn();
    const auto index = own && coach.why ? lesson_for(coach.why->reason, position().rules()) : std::nullopt;
    if (!index) return std::nullopt;
    Control button = Control::button("lesson", Icon::learn, Key::none, [this, index] {
      context_.navigation.from_review = true;
      controller().begin_lesson(*index);
    });
    button.label = button.label.with("title", lessons()[*index].title());
    return button;
  }

  [[nodiscard]] Control return_button() const {
    return Control::button("to_game", Icon::undo, Key::back,
                           [this] { controller().command<Lookback>(&Lookback::return_to_game); });
  }

  [[nodiscard]] Control step_button(const char* name, Icon icon, int step) const {
    const int ply = lookback().game().cursor() + step;
    return Control::button(name, icon, Key::none,
                           [this, ply] { controller().command<Lookback>(&Lookback::seek, ply); })
        .only_if(ply >= 0 && ply <= lookback().game().length());
  }

  /// Beside the strip, or under a narrow one.
  [[nodiscard]] Box arrows() const {
    Box box = layout().strip;
    return box.width < 250 ? box.take_bottom(finger) : box;
  }

  [[nodiscard]] MoveStrip strip() const {
    Box box = layout().strip;
    box = box.width < 250 ? box.take_top(finger) : box.inset(finger, 0);
    const Phrase title =
        view().you ? "graph.yours" : Phrase("graph").with("side", mark_name(Mark::x, view()));
    const auto graph =
        estimates() ? std::optional(MoveStrip::Graph{view().you.value_or(Mark::x), title}) : std::nullopt;
    return {box, lookback().review(), lookback().game_moves(), graph, lookback().judged()};
  }

  bool obey(Key key) override { return obey_in_lookback(context_, key); }

  void choose(Cell cell) override {
    position().at(cell) == Mark::none ? GameScene::choose(cell)
                                      : controller().command<Lookback>(&Lookback::seek_to_mark, cell);
  }

  void slide_to(Point point) override {
    if (const auto index = strip().move_at(point))
      controller().command<Lookback>(&Lookback::seek_in_game, *index + 1);
  }
};

}  // namespace

std::unique_ptr<Scene> make_review_scene(const Context& context) {
  return std::make_unique<ReviewScene>(context);
}

}  // namespace tictactoe
