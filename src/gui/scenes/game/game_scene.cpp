#include "gui/scenes/game/game_scene.hpp"

#include "gui/scenes/game/game_controls.hpp"
#include "tictactoe/app/play/lookback.hpp"
#include "tictactoe/core/notation.hpp"

namespace tictactoe {
namespace {

constexpr Duration line_pace{550};
/// In window units. A finger aims before it places on a smaller cell.
constexpr float sure_cell = 40;

bool names_a_cell(const std::string& text, const Rules& rules) {
  return std::ranges::any_of(rules.cells(),
                             [&](Cell cell) { return text.find(name(cell)) != std::string::npos; });
}

}  // namespace

GameScene::GameScene(const Context& context)
    : Scene(context), cursor_{position().rules().columns() / 2, position().rules().rows() / 2} {}

Viewpoint GameScene::view() const {
  return {controller().activity().player(), context_.preferences.stones(position().rules())};
}

GameLayout GameScene::layout() const {
  return GameLayout::best(context_.display.viewport, position().rules().size(), use());
}

Grid GameScene::grid() const {
  return {layout().board, position().rules().size(), {context_.settings().coordinates, view().stones}};
}

Sheet GameScene::describe() {
  const GameLayout parts = layout();
  Sheet sheet;
  sheet.board_in_play = true;
  Board& board = sheet.board.emplace(Board{
      grid(),
      picture_of(position()),
      {.coach = controller().activity().commentary(view()), .numbers = context_.settings().move_numbers}});
  const Remark remark = board.notes.coach.outcomes.empty() || board.notes.coach.remark.tone != Tone::plain
                            ? board.notes.coach.remark
                            : outcomes_remark({board.notes.coach.outcomes, {}}, label_room(board.grid));
  sheet.card = {remark.heading, remark.text, parts.card, remark.tone};
  shows_asked_line() ? add_line_buttons(sheet.controls, parts.actions) : describe_panel(sheet, parts);
  if (showing_) put_line_on(board);
  if (!showing_) add_aim(sheet);
  if (refusal_ || aimed_)
    sheet.card = {.heading = {}, .text = refusal_.value_or("notice.aim"), .room = parts.card, .urgent = true};

  // On the plain board a cell needs no name until the coach gives it one.
  if (position().rules().size() == BoardSize{3, 3}) {
    const Catalogue& words = context_.preferences.words();
    board.notes.coordinates =
        names_a_cell(words.say(remark.heading) + words.say(remark.text), position().rules());
  }
  return sheet;
}

void GameScene::add_aim(Sheet& sheet) const {
  Notes& notes = sheet.board.value().notes;
  if (aimed_ || (context_.input.device == Device::keyboard && focused(sheet.controls).look == Look::board))
    notes.cursor = cursor_;
  if (!controller().activity().awaits_person()) return;

  const auto hovered = context_.input.pointer ? grid().cell_at(*context_.input.pointer) : std::nullopt;
  if (const auto aim = hovered ? hovered : notes.cursor;
      aim && !position().refusal(*aim) && aim != notes.coach.hint) {
    notes.preview = Figure{{*aim}, controller().activity().mark_in_hand()};
    notes.sends_to = playable_after(position(), *aim);
  }
}

void GameScene::put_line_on(Board& board) const {
  const auto& [line, shown, next, asked] = showing_.value();
  Position reached = line.from;
  for (Cell move : std::span(line.moves).first(shown)) reached.play(move);
  board.picture = picture_of(reached);
  std::ranges::reverse(board.picture.figures);  // so that no won small board hides a number
  const Commentary& coach = board.notes.coach;
  board.notes = {.coach = {.remark = coach.remark, .hint = coach.hint, .why = coach.why, .side = coach.side},
                 .line_from = line.from.move_count()};
}

void GameScene::add_line_buttons(Controls& controls, Box row) {
  const int shown = showing_.value().shown;
  const auto step = [this](const char* name, Icon icon, int to) {
    return Control::button(name, icon, Key::none, [this, to] { step_line(to); })
        .only_if(to >= 0 && to <= std::ssize(showing_->line.moves));
  };
  add_row(controls, row,
          {Control::button("close", Icon::check, Key::show, [this] { showing_.reset(); }).as(Look::primary),
           step("previous", Icon::previous, shown - 1), step("next", Icon::next, shown + 1)});
}

void GameScene::press(Key key) {
  refusal_.reset();
  aimed_ = false;
  if (key == Key::copy) return copy_game(context_);
  if (key == Key::save) return save_game(context_);
  if (!shows_asked_line()) showing_.reset();
  if (showing_) {
    if (step_of(key).column != 0) return step_line(showing_->shown + step_of(key).column);
    if (key == Key::first || key == Key::last) return step_line(key == Key::first ? 0 : Rules::max_cells);
    if (key == Key::back) return showing_.reset();
    const bool own = key == Key::show || (key >= Key::left && key <= Key::space);
    if (own) return Scene::press(key);
    showing_.reset();
  }
  if (step_of(key) != Cell{} && focused().look == Look::board) return move_cursor(step_of(key));
  if (!obey(key)) Scene::press(key);
}

void GameScene::move_cursor(Cell step) {
  if (view().stones) step.row = -step.row;
  if (position().rules().contains(cursor_ + step)) cursor_ = cursor_ + step;
}

void GameScene::press_cell(Cell cell) {
  showing_.reset();
  aimed_ = false;
  cursor_ = cell;
  choose(cell);
}

void GameScene::focus_cell(Cell cell) {
  focus("board");
  cursor_ = cell;
}

void GameScene::click(Point point) {
  refusal_.reset();
  const bool was_aimed = std::exchange(aimed_, false);
  const auto cell = grid().cell_at(point);
  if (!shows_asked_line()) showing_.reset();
  if (!cell) {
    drag(point);
    return Scene::click(point);
  }
  if (showing_) return showing_.reset();

  const bool fiddly = context_.input.device == Device::finger &&
                      grid().cell_size() * context_.display.viewport.zoom() < sure_cell;
  if (!fiddly || position().refusal(*cell) || (was_aimed && cursor_ == *cell)) return press_cell(*cell);
  cursor_ = *cell;
  aimed_ = true;
}

void GameScene::choose(Cell cell) {
  refusal_ = controller().play(cell);
  if (!refusal_) return;
  seen_ = position();
  context_.display.board.shake(cell, context_.display.timeline.now());
  context_.feedback.sound(Sound::refusal);
}

void GameScene::update() {
  if (showing_ && showing_->next && context_.display.timeline.reached(*showing_->next)) {
    const Time due = context_.display.timeline.now() + line_pace;
    step_line(showing_->shown + 1);
    if (showing_->shown < std::ssize(showing_->line.moves))
      context_.display.timeline.reached(showing_->next.emplace(due));
  }
  if (std::exchange(seen_, position()) == position()) return;
  // A refusal is about the position that it was made in, and the cursor follows play to wherever it must go.
  refusal_.reset();
  if (!shows_asked_line()) showing_.reset();
  const std::vector<Area> playable = picture_of(position()).playable;
  if (playable.size() == 1) cursor_ = playable[0].corner + Cell{1, 1} * (playable[0].span / 2);
}

void GameScene::show(const Demonstration& line) {
  context_.feedback.log("line", write_moves(line.moves));
  showing_ = {line, 1, context_.display.timeline.now() + line_pace};
  context_.display.timeline.reached(context_.display.timeline.now() + line_pace);
  if (context_.settings().reduced_motion) step_line(static_cast<int>(line.moves.size()));
}

void GameScene::show_unasked(const Demonstration& line) {
  show(line);
  showing_.value().asked = false;
}

void GameScene::step_line(int shown) {
  Showing& showing = showing_.value();
  showing.shown = std::clamp(shown, 0, static_cast<int>(showing.line.moves.size()));
  showing.next.reset();
}

Control GameScene::board_control() {
  return Control::button("board", Icon::none, Key::none, [this] { choose(cursor_); }).as(Look::board);
}

Control GameScene::leave_button(const Control& usual) const {
  if (!context_.navigation.from_review) return usual;
  return Control::button("to_game", Icon::undo, Key::back, [this] {
    controller().begin<Lookback>();
    controller().command<Lookback>(&Lookback::open);
  });
}

Control GameScene::show_button(const Commentary& coach) {
  return Control::button("show", Icon::show, Key::show, [this, line = coach.line] { show(line.value()); })
      .only_if(coach.line.has_value());
}

}  // namespace tictactoe
