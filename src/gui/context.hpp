#pragma once

#include "gui/board/board_view.hpp"
#include "gui/feedback.hpp"
#include "gui/viewport.hpp"
#include "tictactoe/app/controller.hpp"

namespace tictactoe {

/// Where the player has asked to be. On the page `game`, the controller's activity decides the scene.
enum class Page : std::uint8_t { menu, custom, settings, learn, games, statistics, game, gone };

struct Navigation {
  Page page = Page::menu;
  bool help_open = false;
  bool from_review = false;      ///< A review led to the lesson or the set-up on the board.
  std::optional<Phrase> notice;  ///< Shown until the player does something.
};

/// What the player last used.
enum class Device : std::uint8_t { mouse, finger, keyboard };

struct Input {
  Device device = Device::mouse;
  std::optional<Point> pointer;  ///< Where the mouse hovers. A finger does not.
};

/// The window, as of this frame.
struct Display {
  Viewport viewport{{1, 1}, {1, 1}};
  Timeline timeline;
  BoardView board;
  Time changed_at;  ///< When the position last changed.
  Time swapped_at;  ///< When the marks last changed hands.
};

/// What the application lends to its scenes.
struct Context {
  Store& store;
  Preferences& preferences;
  Controller& controller;
  Host& host;
  Feedback& feedback;
  Navigation& navigation;
  const Input& input;
  Display& display;

  [[nodiscard]] const Settings& settings() const { return preferences.settings(); }
  /// Of the game on screen, or else the one chosen in the menu.
  [[nodiscard]] const Rules& rules_in_view() const {
    return navigation.page == Page::game ? controller.position().rules() : settings().rules;
  }
};

}  // namespace tictactoe
