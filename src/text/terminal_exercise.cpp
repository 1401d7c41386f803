#include "text/terminal.hpp"
#include "tictactoe/app/learn/lessons.hpp"
#include "tictactoe/app/play/exercise.hpp"
#include "tictactoe/app/words.hpp"

namespace tictactoe {
namespace {

using State = Exercise::State;

const Exercise& exercise_of(Terminal& terminal) { return *terminal.controller().as<Exercise>(); }

/// Lets the engine work until there is something to show, and no longer.
void wait(Terminal& terminal) {
  const Exercise& exercise = exercise_of(terminal);
  const auto busy = [&] {
    return exercise.state() == State::preparing ||
           (exercise.state() == State::solving && !exercise.awaits_person() && !exercise.reply());
  };
  terminal.console().out.flush();
  while (busy()) terminal.controller().think();
}

/// The board, with the coach's line in numbers and a star on the hint, and then what the coach says.
void show(Terminal& terminal) {
  const Exercise& exercise = exercise_of(terminal);
  const Commentary said = exercise.commentary({});
  const std::vector<Cell> line = said.line ? said.line->moves : std::vector<Cell>();
  std::map<Cell, std::string> labels;
  for (std::size_t index = 0; index < line.size(); ++index)
    labels.try_emplace(line[index], std::to_string(index + 1));
  if (said.hint) labels[*said.hint] += '*';

  if (exercise.state() != State::finished) terminal.show_board(exercise.position(), labels);
  terminal.console().say(said.remark);
  terminal.console().say_line("terminal.numbers", line);
  if (said.hint && said.line)
    terminal.console().say(Phrase("terminal.star").with("move", phrase(*said.hint)));
}

/// Asks until something changes. False if the person leaves.
bool obey(Terminal& terminal) {
  Controller& controller = terminal.controller();
  while (true) {
    const Mark side = exercise_of(terminal).mark_in_hand();
    const std::string answer = terminal.ask(Phrase("terminal.prompt").with("side", phrase(side)));
    if (!terminal.running() || answer == "menu") return false;
    if (answer == "help") {
      terminal.console().say(full_rules(controller.position().rules()));
      terminal.console().say("terminal.exercise");
    } else if (answer == "hint" || answer == "undo" || answer == "next") {
      const auto command = answer == "undo" ? &Exercise::again : &Exercise::proceed;
      controller.command<Exercise>(answer == "hint" ? &Exercise::hint : command);
      return true;
    } else if (terminal.play_typed(answer)) {
      return true;
    }
  }
}

void list_lessons(Terminal& terminal) {
  const Console& console = terminal.console();
  int number = 0;
  std::optional<Rules> game;
  for (const Lesson& lesson : lessons()) {
    if (std::exchange(game, lesson.rules) != lesson.rules) console.say(game_title(lesson.rules));
    const bool done = lesson.done(terminal.controller().training());
    console.say(Phrase(done ? "terminal.lesson.done" : "terminal.lesson")
                    .with("number", ++number)
                    .with("title", lesson.title()));
  }
}

}  // namespace

void choose_lesson(Terminal& terminal) {
  list_lessons(terminal);
  const int count = static_cast<int>(lessons().size());
  const std::string answer = terminal.ask("terminal.choose");
  for (int index = 0; index < count; ++index) {
    if (answer != std::to_string(index + 1)) continue;
    terminal.controller().begin_lesson(index);
    return work_exercise(terminal);
  }
  if (terminal.running() && answer != "menu")
    terminal.console().say(Phrase("terminal.no_lesson").with("last", count));
}

void work_exercise(Terminal& terminal) {
  const Exercise& exercise = exercise_of(terminal);
  terminal.console().say("terminal.exercise");
  for (bool staying = true; staying;) {
    wait(terminal);
    if (exercise.reply()) {
      terminal.console().say("puzzle.right");
      terminal.reply();
    }
    show(terminal);
    if (exercise.state() == State::showing || exercise.state() == State::solved) {
      terminal.controller().command<Exercise>(&Exercise::proceed);
    } else {
      staying = exercise.state() != State::finished && obey(terminal);
    }
  }
}

}  // namespace tictactoe
