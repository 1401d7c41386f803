#include "text/board_text.hpp"
#include "text/console.hpp"
#include "text/read_line.hpp"
#include "text/typed_move.hpp"
#include "tictactoe/app/words.hpp"

namespace tictactoe {
namespace {

constexpr auto commands = std::to_array<std::pair<const char*, const char*>>(
    {{"hint", "h"}, {"undo", "u"}, {"redo", "r"}, {"help", "?"}, {"quit", "q"}});

class TerminalGame {
 public:
  explicit TerminalGame(const Console& console)
      : console_(console),
        session_(console.rules(), console.options.seats.value_or(Seats())),
        random_(console.options.seed) {}

  void run() {
    console_.say(Phrase("terminal.welcome")
                     .with("game", game_title(session_.rules()))
                     .with("rule", short_rule(session_.rules())));
    while (running_) {
      console_.say("terminal.menu");
      const std::string choice = ask("terminal.choose");
      if (choice == "1" || choice == "play") {
        play_game();
      } else if (choice == "0") {
        running_ = false;
      } else if (choice == "help") {
        help();
      } else if (running_) {
        console_.say("terminal.bad_choice");
      }
    }
  }

 private:
  /// The next line that is not blank, in plain form and with a command under its full English name. "quit"
  /// and the end of input stop the game.
  std::string ask(const Phrase& prompt) {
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

  void play_game() {
    session_.start(session_.rules(), session_.seats());
    console_.say(Phrase("terminal.players")
                     .with("x", player_name(session_, Mark::x))
                     .with("o", player_name(session_, Mark::o)));
    if (!session_.seats().all_computers()) console_.say("terminal.how_to_move");
    show_board();
    while (running_ && !position().over()) {
      if (const Seat level = session_.computer_to_move()) {
        computer_turn(*level);
      } else {
        obey(ask(Phrase("terminal.prompt").with("side", phrase(position().turn()))));
      }
    }
    if (running_) show_result();
  }

  void computer_turn(Level level) {
    console_.out.flush();
    const Cell move = choose_move(engine_, position(), level, console_.options.limits, random_);
    console_.say(Phrase("terminal.computer_plays")
                     .with("side", phrase(position().turn()))
                     .with("move", phrase(move))
                     .with("row", move.row + 1)
                     .with("column", move.column + 1));
    session_.play(move, Actor::computer);
    show_board();
  }

  void obey(const std::string& answer) {
    if (!running_) return;
    if (answer == "help") return help();
    if (answer == "hint") return hint();
    if (answer == "undo" && !session_.can_undo()) return console_.say("terminal.no_undo");
    if (answer == "redo" && !session_.can_redo()) return console_.say("terminal.no_redo");
    try {
      if (answer == "undo") {
        session_.undo();
      } else if (answer == "redo") {
        session_.redo();
      } else if (const auto refusal = session_.play(read_typed_move(answer), Actor::person)) {
        return console_.say(*refusal);
      }
      show_board();
    } catch (const InputError& error) {
      console_.say(error.cause());
    }
  }

  void help() const {
    console_.say(full_rules(session_.rules()));
    console_.say("terminal.how_to_move");
    console_.say("terminal.commands");
  }

  void hint() {
    const Analysis analysis = engine_.analyze(position(), console_.options.limits);
    console_.say(hint_remark(position(), explain_best(position(), analysis)));
  }

  void show_board() const {
    console_.out << '\n' << board_text(picture_of(position()), console_.colour) << '\n';
    if (const auto note = situation(position())) console_.say(*note);
  }

  void show_result() {
    console_.say(result_words(position().status()));
    console_.out.flush();
    console_.say(game_remark(position(), review_game(engine_, position(), console_.options.limits),
                             session_.player()));
    const Score score = session_.score();
    console_.say(
        Phrase("terminal.score").with("x_wins", score.x).with("o_wins", score.o).with("draws", score.draws));
  }

  [[nodiscard]] const Position& position() const { return session_.position(); }

  const Console& console_;
  Session session_;
  Engine engine_;
  Random random_;
  bool running_ = true;
};

}  // namespace

ExitStatus play_command(const Console& console) {
  TerminalGame(console).run();
  return exit_done;
}

}  // namespace tictactoe
