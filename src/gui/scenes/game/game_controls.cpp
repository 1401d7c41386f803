#include "gui/scenes/game/game_controls.hpp"

#include <fmt/chrono.h>

#include "tictactoe/app/play/exercise.hpp"
#include "tictactoe/app/play/lookback.hpp"
#include "tictactoe/app/records.hpp"
#include "tictactoe/core/notation.hpp"

namespace tictactoe {
namespace {

/// Of the game or the variation on the board. Stepping back through it leaves nothing out.
Position position_to_pass_on(const Controller& controller) {
  const auto* lookback = controller.as<Lookback>();
  return lookback != nullptr && !lookback->exploring() ? lookback->end() : controller.position();
}

std::string record_to_pass_on(const Controller& controller) {
  const auto* exercise = controller.as<Exercise>();
  return exercise != nullptr && !exercise->record().empty() ? exercise->record()
                                                            : write_record(position_to_pass_on(controller));
}

}  // namespace

void copy_game(const Context& context) {
  const bool copied = context.host.copy(record_to_pass_on(context.controller));
  context.navigation.notice = copied ? "notice.copied" : "notice.not_copied";
}

void save_game(const Context& context) {
  const Controller& controller = context.controller;
  const std::string name = fmt::format("tictactoe-{:%Y-%m-%d-%H%M%S}", fmt::localtime(std::time(nullptr)));
  const Position position = position_to_pass_on(controller);
  if (!has_sgf(position.rules()) || controller.as<Exercise>() != nullptr)
    return context.host.save_file(name + ".txt", record_to_pass_on(controller));
  const auto* lookback = controller.as<Lookback>();
  context.host.save_file(name + ".sgf", write_sgf(lookback != nullptr ? lookback->game() : Game(position)));
}

Control hint_button(const Context& context) {
  return Control::button("hint", Icon::hint, Key::hint,
                         [&context] { context.controller.command<Coached>(&Coached::ask_for_hint); })
      .only_if(context.controller.activity().awaits_person());
}

Control outcomes_button(const Context& context) {
  Control button = Control::button("outcomes", Icon::outcomes, Key::outcomes, [&context] {
    context.controller.command<Coached>(&Coached::toggle_outcomes);
  });
  button.on = context.controller.as<Coached>()->outcomes_shown();
  return button;
}

Control mute_button(const Context& context) {
  return Control::button("mute", context.settings().muted ? Icon::muted : Icon::sound, Key::mute,
                         [&context] { context.preferences.toggle_mute(); });
}

Control save_button(const Context& context) {
  return Control::button("save", Icon::save, Key::save, [&context] { save_game(context); });
}

void add_share_button(Controls& controls, const Context& context) {
  if (!context.host.traits().shares) return;
  controls.push_back(Control::button("share", Icon::share, Key::none, [&context] {
    context.host.share(record_to_pass_on(context.controller));
  }));
}

Control new_game_button(const Context& context) {
  return Control::button("new", Icon::add, Key::new_game, [&controller = context.controller] {
    controller.start(Rules(controller.session().rules()), controller.session().seats());
  });
}

Control again_button(const Context& context) {
  const auto again = [&context] {
    if (context.settings().keep_side) return new_game_button(context).act(1);
    context.controller.change(&Session::play_again);
    context.display.swapped_at = context.display.timeline.now();
  };
  return Control::button("again", Icon::play, Key::none, again).as(Look::primary);
}

Control undo_result_button(const Context& context) {
  return Control::button("undo", Icon::undo, Key::undo,
                         [&context] { context.controller.change(&Session::undo); })
      .only_if(context.controller.session().can_undo());
}

Control retry_button(const Context& context) {
  const auto mistake = context.controller.as<Lookback>()->mistake();
  return Control::button("retry", Icon::again, Key::retry,
                         [&context, mistake] { context.controller.retry(mistake.value()); })
      .only_if(mistake.has_value());
}

bool obey_in_lookback(const Context& context, Key key) {
  const Lookback& lookback = *context.controller.as<Lookback>();
  const auto press = [](const Control& button) {
    if (button.enabled) button.act(1);
  };
  switch (key) {
    case Key::left:
    case Key::right:
      context.controller.command<Lookback>(&Lookback::seek, lookback.game().cursor() + step_of(key).column);
      break;
    case Key::first: context.controller.command<Lookback>(&Lookback::seek_in_game, 0); break;
    case Key::last:
      context.controller.command<Lookback>(&Lookback::seek_in_game, lookback.end().move_count());
      break;
    case Key::undo:
      lookback.opened() ? void(obey_in_lookback(context, Key::left)) : press(undo_result_button(context));
      break;
    case Key::retry: press(retry_button(context)); break;
    case Key::new_game: press(new_game_button(context)); break;
    default: return false;
  }
  return true;
}

Control play_here_button(const Context& context) {
  const Seat in_hand = context.controller.session().seats().opponent();
  const Level level = in_hand.value_or(context.settings().seats.opponent().value_or(Level::medium));
  const auto play = [&context, level] {
    context.controller.change([from = context.controller.position(), level](Session& session) {
      session.play_from(from, Seats::facing(from.turn(), level));
    });
  };
  return Control::button("play_here", Icon::robot, Key::none, play)
      .only_if(!context.controller.position().over());
}

}  // namespace tictactoe
