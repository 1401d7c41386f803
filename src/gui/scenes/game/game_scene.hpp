#pragma once

#include "gui/scenes/game/game_layout.hpp"
#include "gui/scenes/scene.hpp"

namespace tictactoe {

/// What the scenes with a board in play have in common: choosing a cell, the coach's card, and showing a
/// line.
class GameScene : public Scene {
 public:
  explicit GameScene(const Context& context);

  [[nodiscard]] Sheet describe() final;
  void press(Key key) final;
  void press_cell(Cell cell) final;
  void focus_cell(Cell cell) final;
  void click(Point point) final;
  void drag(Point point) final {
    if (!showing_) slide_to(point);
  }
  void update() override;

 protected:
  using Use = GameLayout::Use;

  [[nodiscard]] virtual Use use() const = 0;
  /// Adds all but the board and the card, which it may change.
  virtual void describe_panel(Sheet& sheet, const GameLayout& layout) = 0;
  virtual void choose(Cell cell);
  /// The pointer is down here, which may be on something that slides.
  virtual void slide_to(Point /*point*/) {}
  /// False if the key means nothing special here.
  virtual bool obey(Key /*key*/) { return false; }

  [[nodiscard]] Controller& controller() const { return context_.controller; }
  [[nodiscard]] const Position& position() const { return controller().position(); }
  [[nodiscard]] Viewpoint view() const;
  [[nodiscard]] GameLayout layout() const;

  Control board_control();
  /// Plays a line on the board, and leaves the panel as it is. Whatever the player does ends it.
  void show_unasked(const Demonstration& line);
  /// Back to the review, if that is where the player came from.
  [[nodiscard]] Control leave_button(const Control& usual) const;
  /// Plays the coach's line, if there is one.
  Control show_button(const Commentary& coach);
  [[nodiscard]] Control menu_button() const { return link("menu", Icon::home, Page::menu, Key::back); }

 private:
  /// A line that is being shown.
  struct Showing {
    Demonstration line;
    int shown = 0;
    std::optional<Time> next;  ///< When the next move comes by itself.
    bool asked = true;
  };

  [[nodiscard]] Grid grid() const;
  /// The cursor, and the move that the player is about to make.
  void add_aim(Sheet& sheet) const;
  void put_line_on(Board& board) const;
  void add_line_buttons(Controls& controls, Box row);
  [[nodiscard]] bool shows_asked_line() const { return showing_ && showing_->asked; }
  void show(const Demonstration& line);
  void step_line(int shown);
  void move_cursor(Cell step);

  Cell cursor_;
  bool aimed_ = false;  ///< A finger has chosen the cursor's cell, and the next tap there places the mark.
  std::optional<Phrase> refusal_;
  std::optional<Showing> showing_;
  Position seen_;
};

}  // namespace tictactoe
