#pragma once

#include "tictactoe/app/catalogue.hpp"
#include "tictactoe/app/options.hpp"
#include "tictactoe/app/store.hpp"

namespace tictactoe {

/// The stored settings, overlaid with the command line's options, and what follows from them.
class Preferences {
 public:
  Preferences(Store& store, const Options& options);

  [[nodiscard]] const Settings& settings() const { return settings_; }
  [[nodiscard]] const Catalogue& words() const { return words_; }
  [[nodiscard]] bool wants_stones() const { return settings_.stones.value_or(words_.language() == "zh"); }
  /// Whether this game is drawn as five in a row's players know it.
  [[nodiscard]] bool stones(const Rules& rules) const;

  /// The player's own choice, which takes effect and is stored. No option is stored along with it.
  void choose(const std::function<void(Settings&)>& edit);
  template <class Value>
  void choose(Value Settings::*setting, std::type_identity_t<Value> value) {
    choose([&](Settings& settings) { settings.*setting = value; });
  }
  void choose_opponent(Seat opponent);
  void choose_side(Mark side);
  void toggle_mute() { choose(&Settings::muted, !settings_.muted); }

 private:
  Store& store_;
  Settings settings_;
  Catalogue words_;
};

}  // namespace tictactoe
