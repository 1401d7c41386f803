#include "text/terminal.hpp"

#include "text/board_text.hpp"
#include "text/read_line.hpp"
#include "text/typed_move.hpp"
#include "tictactoe/app/words.hpp"

namespace tictactoe {
namespace {

constexpr auto commands = std::to_array<std::pair<const char*, const char*>>({{"hint", "h"},
                                                                              {"undo", "u"},
                                                                              {"redo", "r"},
                                                                              {"next", "n"},
                                                                              {"menu", "m"},
                                                                              {"help", "?"},
                                                                              {"quit", "q"}});

}  // namespace

Terminal::Terminal(const Console& console)
    : console_(console),
      controller_(Session(console.rules(), console.options.seats.value_or(Seats())), thinker_,
                  {console.options.time, console.options.seed}, nullptr) {}

std::string Terminal::ask(const Phrase& prompt) {
  controller_.take_events();
  while (running_) {
    console_.out << console_.words.say(prompt) << std::flush;
    const auto line = read_line(console_.in);
    if (!line) console_.out << '\n';
    std::string answer = plain_form(line.value_or("quit"));
    answer.erase(answer.find_last_not_of(" \t") + 1).erase(0, answer.find_first_not_of(" \t"));
    for (const auto& [command, letter] : commands) {
      if (answer == letter || answer == console_.words.say({"command", command})) answer = command;
    }
    running_ = answer != "quit" && answer != "exit" && console_.out;
    if (!answer.empty()) return answer;
  }
  return "quit";
}

bool Terminal::play_typed(const std::string& answer) try {
  const auto refusal = controller_.play(read_typed_move(answer));
  if (refusal) console_.say(*refusal);
  return !refusal;
} catch (const InputError& error) {
  console_.say(error.cause());
  return false;
}

void Terminal::reply() {
  const Cell move = controller_.activity().reply().value();
  console_.say(Phrase("terminal.computer_plays")
                   .with("side", phrase(controller_.position().turn()))
                   .with("move", phrase(move))
                   .with("row", move.row + 1)
                   .with("column", move.column + 1));
  controller_.reply();
}

void Terminal::show_board(const Position& position, const std::map<Cell, std::string>& labels) const {
  console_.out << '\n' << board_text(picture_of(position), console_.colour, labels) << '\n';
  if (const auto note = situation(position)) console_.say(*note);
}

}  // namespace tictactoe
