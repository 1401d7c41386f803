#include "tictactoe/app/preferences.hpp"

namespace tictactoe {
namespace {

Settings overlaid(Settings settings, const Options& options) {
  settings.rules = options.rules.value_or(settings.rules);
  settings.seats = options.seats.value_or(settings.seats);
  if (options.language) settings.language = options.language;
  settings.muted = settings.muted || options.mute;
  return settings;
}

std::string language_in(const Settings& settings) { return settings.language.value_or(locale_language()); }

}  // namespace

Preferences::Preferences(Store& store, const Options& options)
    : store_(store), settings_(overlaid(store.settings(), options)), words_(language_in(settings_)) {}

bool Preferences::stones(const Rules& rules) const {
  return wants_stones() && rules.line() == 5 && !rules.facts().line_loses;
}

void Preferences::choose(const std::function<void(Settings&)>& edit) {
  Settings stored = store_.settings();
  edit(stored);
  edit(settings_);
  store_.save(stored);
  if (words_.language() != language_in(settings_)) words_ = Catalogue(language_in(settings_));
}

void Preferences::choose_opponent(Seat opponent) {
  choose(
      [&](Settings& each) { each.seats = Seats::facing(each.seats.player().value_or(Mark::x), opponent); });
}

void Preferences::choose_side(Mark side) {
  choose([&](Settings& each) { each.seats = Seats::facing(side, each.seats.opponent()); });
}

}  // namespace tictactoe
