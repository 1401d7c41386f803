#include "gui/application.hpp"

#include <fmt/format.h>

#include "gui/scenes/scenes.hpp"
#include "gui/widgets.hpp"
#include "tictactoe/app/play/lookback.hpp"
#include "tictactoe/app/words.hpp"

namespace tictactoe {
namespace {

/// Long enough that the computer's reply is seen as a move of its own.
constexpr Duration reply_pause{400};

/// The last game carries the score.
Session first_session(const Store& store, const Settings& settings) {
  return store.last_game() != nullptr ? *store.last_game() : Session(settings.rules, settings.seats);
}

}  // namespace

Application::Application(const Options& options, std::unique_ptr<Storage> storage, Thinker& thinker,
                         Host& host, std::ostream& log)
    : store_(std::move(storage)),
      preferences_(store_, options),
      controller_(first_session(store_, preferences_.settings()), thinker, {options.time, options.seed},
                  &store_),
      feedback_(host, preferences_, options.verbose ? &log : nullptr),
      context_{store_, preferences_, controller_, host, feedback_, navigation_, input_, display_},
      variant_(options.variant) {
  if (options.play && !options.record)
    controller_.start(context_.settings().rules, context_.settings().seats);
}

void Application::begin_step(const Viewport& viewport, Time now) {
  display_.viewport = viewport;
  display_.timeline.begin(now, context_.settings().reduced_motion);
  follow();
}

void Application::rehearse(const Viewport& viewport, Time now) {
  begin_step(viewport, now);
  draw_scenery(describe());
}

void Application::step(std::span<const SDL_Event> events, const Viewport& viewport, Time now) {
  begin_step(viewport, now);
  for (const SDL_Event& event : events) {
    if (finished()) return;
    handle(event);
    follow();
  }
  if (const auto notice = store_.take_notice()) notify(*notice);
  if (minimised_ || finished()) return;

  think();
  front().update();
  follow();
  const Sheet sheet = describe();
  draw_controls(draw_scenery(sheet), sheet);
  log_layout(sheet);
  news_ = feedback_.take_news();
}

void Application::think() {
  if (navigation_.page != Page::game) return controller_.rest();
  controller_.think();
  follow();
  if (!help_ && controller_.activity().reply() &&
      display_.timeline.reached(display_.changed_at + reply_pause))
    controller_.reply();
  follow();
  controller_.think();
}

void Application::follow() {
  for (const Event& event : controller_.take_events()) {
    feedback_.report(event, controller_.session());
    display_.changed_at = display_.timeline.now();
    if (event.kind != Event::Kind::began) continue;
    navigation_.page = Page::game;
    navigation_.help_open = false;
    display_.board.start_afresh(display_.timeline.now());
  }
  if (!finished()) change_scene();
}

void Application::change_scene() {
  if (navigation_.help_open != (help_ != nullptr)) {
    help_ = navigation_.help_open ? make_help_scene(context_) : nullptr;
    clicked_here_ = false;
  }
  const auto* lookback = controller_.as<Lookback>();
  const Place place{navigation_.page, controller_.activities(), lookback != nullptr && lookback->opened()};
  if (scene_ && place == place_) return;

  place_ = place;
  if (navigation_.page != Page::game || controller_.as<Coached>() != nullptr) navigation_.from_review = false;
  const std::string_view before = scene_ ? scene_->name() : "";
  scene_ = make_scene(context_);
  clicked_here_ = false;
  logged_layout_.clear();
  if (before != scene_->name() || !std::get<bool>(place)) feedback_.log("scene", scene_->name());
}

Sheet Application::describe() {
  Sheet sheet = front().describe();
  if (!navigation_.notice) return sheet;
  // On a page it covers what matters least: the preview of a wide one, or else the title.
  Box top = display_.viewport.box().inset(gap);
  if (display_.viewport.shape() == Shape::wide) top = top.take_right(std::max(top.width * 0.35F, 236.0F));
  top = top.take_top(200).at_most(460, 200);
  sheet.card = Card{.heading = {},
                    .text = *navigation_.notice,
                    .room = sheet.card ? sheet.card->room : top,
                    .urgent = true};
  return sheet;
}

void Application::notify(const Phrase& notice) {
  navigation_.notice = notice;
  feedback_.log("notice", preferences_.words().say(notice));
}

std::string Application::title() const {
  const Phrase in_game = Phrase("title.game").with("game", game_title(context_.rules_in_view()));
  return preferences_.words().say(navigation_.page == Page::game ? in_game : "title");
}

Painter Application::draw_scenery(const Sheet& sheet) {
  const Theme& theme = theme_named(context_.settings().theme);
  const Painter painter{canvas_, theme, preferences_.words(), display_.timeline};
  canvas_.begin(display_.viewport.pixels(), display_.viewport.scale(), theme.background);

  if (sheet.board) display_.board.draw(painter, *sheet.board);
  for (const Art& art : sheet.art) art.draw(painter);
  for (const Label& label : sheet.labels)
    painter.write(label.text, label.box, label.style, theme.*label.colour);
  return painter;
}

void Application::draw_controls(const Painter& painter, const Sheet& sheet) {
  const Control& current = front().focused(sheet.controls);
  const bool ringed = input_.device == Device::keyboard && current.look != Look::board;
  const bool caps = context_.host.traits().keyboard && input_.device != Device::finger;
  const Control* named =
      ringed && current.look == Look::tool && front().focus_was_moved() ? &current : nullptr;
  for (const Control& control : sheet.controls) {
    const bool hovered = input_.pointer && control.box.contains(*input_.pointer);
    const Key key = &control == &current && control.look == Look::primary ? Key::enter : control.shortcut;
    draw_control(painter, control, hovered, caps ? key_cap(key) : "");
    if (hovered && control.look == Look::tool) named = &control;
  }
  if (ringed) draw_focus_ring(painter, current.box);
  if (sheet.card) draw_card(painter, *sheet.card);
  if (named != nullptr && caps) draw_tooltip(painter, *named, display_.viewport.box());
}

void Application::log_layout(const Sheet& sheet) {
  const auto place_of = [this](Box box) {
    const SDL_Rect units = display_.viewport.in_units(box);
    return fmt::format("{} {} {} {}", units.x, units.y, units.w, units.h);
  };
  std::vector<std::string> layout{sheet.board_in_play ? place_of(sheet.board.value().grid.box()) : ""};
  for (const Control& control : sheet.controls) {
    if (control.look != Look::board) layout.push_back(control.name + " " + place_of(control.box));
  }
  if (layout == logged_layout_) return;

  if (sheet.board_in_play) feedback_.log("board", layout.front());
  for (const std::string& button : std::span(layout).subspan(1)) feedback_.log("button", button);
  logged_layout_ = std::move(layout);
}

}  // namespace tictactoe
