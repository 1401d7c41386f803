#pragma once

#include <ostream>

#include "gui/board/board_view.hpp"
#include "gui/sdl/speaker.hpp"
#include "gui/viewport.hpp"
#include "tictactoe/app/options.hpp"
#include "tictactoe/app/store.hpp"
#include "tictactoe/app/thinker.hpp"

namespace tictactoe {

/// Where the player has asked to be. A game is shown in the play or the result scene, as it stands.
enum class Screen : std::uint8_t { menu, statistics, settings, game, gone };

/// What the scenes share. Every change to the game goes through it, so that none goes unsaved, and no
/// thought about an earlier position survives it.
class Stage {
 public:
  /// `wake` is called from other threads when there is something new to show.
  Stage(const Options& options, std::optional<std::filesystem::path> folder, std::ostream& errors,
        const std::function<void()>& wake);

  /// The stored settings, overlaid with the command line's options.
  [[nodiscard]] const Settings& settings() const { return settings_; }
  /// The player's own choice, which takes effect and is stored. No option is stored along with it.
  void choose(const std::function<void(Settings&)>& edit);
  template <class Value>
  void choose(Value Settings::*setting, std::type_identity_t<Value> value) {
    choose([&](Settings& settings) { settings.*setting = value; });
  }
  void choose_opponent(Seat opponent);
  const Catalogue& words();

  [[nodiscard]] const Session& session() const { return session_; }
  [[nodiscard]] const Position& position() const { return session_.position(); }
  /// Of the game on screen, or else the one chosen in the menu.
  [[nodiscard]] const Rules& rules_in_view() const;
  [[nodiscard]] bool shows_result() const { return screen == Screen::game && position().over(); }
  /// What Continue returns to, if anything.
  [[nodiscard]] const Session* game_to_continue() const;
  /// Goes up with each change to the game.
  [[nodiscard]] int revision() const { return revision_; }
  [[nodiscard]] Time changed_at() const { return changed_at_; }

  /// Returns why not, if the move is refused.
  std::optional<Phrase> play(Cell cell, Actor actor);
  /// Any other change. The game comes on screen.
  void change(const std::function<void(Session&)>& edit);
  /// Likewise, for a change to another game.
  void change_game(const std::function<void(Session&)>& edit);
  void start(const Rules& rules, Seats seats);
  void open(const Position& record);
  void note_hint();

  void toggle_mute() { choose(&Settings::muted, !settings_.muted); }
  void sound(Sound sound);
  /// One line of --verbose.
  void log(std::string_view event, std::string_view detail) const;

  Store store;
  Thinker thinker;
  Speaker speaker;
  Timeline timeline;
  BoardView board;
  Viewport viewport{{1, 1}, {1, 1}};

  Screen screen = Screen::menu;
  bool help_open = false;
  bool outcomes_shown = false;
  bool keyboard_used = false;
  std::optional<Point> pointer;  ///< Where the mouse hovers. A finger does not.
  std::optional<Phrase> notice;  ///< Shown until the player does something.

 private:
  void changed();

  Settings settings_;
  std::optional<Catalogue> words_;
  Session session_;
  int revision_ = 0;
  Time changed_at_;
  std::ostream* log_;
};

}  // namespace tictactoe
