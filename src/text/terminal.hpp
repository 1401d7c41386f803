#pragma once

#include <map>

#include "text/console.hpp"
#include "tictactoe/app/controller.hpp"

namespace tictactoe {

/// A person at a prompt, and the controller that they play through.
class Terminal {
 public:
  explicit Terminal(const Console& console);

  [[nodiscard]] const Console& console() const { return console_; }
  Controller& controller() { return controller_; }
  /// False once they have quit, or the input has ended.
  [[nodiscard]] bool running() const { return running_; }
  void quit() { running_ = false; }

  /// The next line that is not blank, in plain form and with a command under its full English name.
  std::string ask(const Phrase& prompt);
  /// Plays what was typed, or says why not.
  bool play_typed(const std::string& answer);
  /// Says and makes the computer's move, which is ready.
  void reply();
  void show_board(const Position& position, const std::map<Cell, std::string>& labels = {}) const;

 private:
  const Console& console_;
  BlockingThinker thinker_;
  Controller controller_;
  bool running_ = true;
};

/// Lists the lessons, and works through the one that is chosen.
void choose_lesson(Terminal& terminal);
/// Works through the Exercise that has been begun, until it ends or the person leaves.
void work_exercise(Terminal& terminal);

}  // namespace tictactoe
