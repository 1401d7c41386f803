#include "text/board_text.hpp"
#include "text/console.hpp"
#include "text/read_line.hpp"
#include "text/typed_move.hpp"
#include "tictactoe/app/controller.hpp"
#include "tictactoe/app/play/lookback.hpp"
#include "tictactoe/app/play/match.hpp"
#include "tictactoe/app/words.hpp"

namespace tictactoe {
namespace {

constexpr auto commands = std::to_array<std::pair<const char*, const char*>>(
    {{"hint", "h"}, {"undo", "u"}, {"redo", "r"}, {"help", "?"}, {"quit", "q"}});

class TerminalGame {
 public:
  explicit TerminalGame(const Console& console)
      : console_(console),
        controller_(Session(console.rules(), console.options.seats.value_or(Seats())), thinker_, {console.options.time, console.options.seed}, nullptr) {}

  void run() {
    console_.say(Phrase("terminal.welcome")
                     .with("game", game_title(session().rules()))
                     .with("rule", short_rule(session().rules())));
    while (running_) {
      console_.say("terminal.menu");
      const std::string choice = ask("terminal.choose");
      if (choice == "1" || choice == "play") {
        play_game(Position(console_.rules()));
      } else if (choice == "0") {
        running_ = false;
      } else if (choice == "help") {
        help();
      } else if (running_) {
        play_record(choice);
      }
    }
  }

 private:
  /// A position may be typed in the menu, as a record on one line.
  void play_record(const std::string& typed) {
    const bool is_record = typed.find("setup") != std::string::npos || typed.starts_with("board");
    try {
      is_record ? play_game(read_moves(typed, console_.rules())) : console_.say("terminal.bad_choice");
    } catch (const InputError& error) {
      console_.say(Phrase("notice.not_opened").with("cause", error.cause()));
    }
  }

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

  void play_game(const Position& start) {
    controller_.change([&](Session& session) {
      const Seats seats = console_.options.seats.value_or(Seats());
      start == Position(start.rules()) ? session.start(start.rules(), seats) : session.open(Game(start), seats);
    });
    console_.say(Phrase("terminal.players").with("x", player_name(session(), Mark::x)).with("o", player_name(session(), Mark::o)));
    if (!session().seats().all_computers()) console_.say("terminal.how_to_move");
    show_board();

    while (running_ && !position().over()) {
      if (session().computer_to_move()) {
        computer_turn();
      } else {
        obey(ask(Phrase("terminal.prompt").with("side", phrase(position().turn()))));
      }
    }
    if (running_) show_result();
  }

  void think() {
    console_.out.flush();
    while (controller_.think()) {
    }
    controller_.take_events();
  }

  void computer_turn() {
    think();
    const Cell move = controller_.activity().reply().value();
    console_.say(Phrase("terminal.computer_plays")
                     .with("side", phrase(position().turn()))
                     .with("move", phrase(move))
                     .with("row", move.row + 1)
                     .with("column", move.column + 1));
    controller_.reply();
    show_board();
  }

  void obey(const std::string& answer) {
    if (!running_) return;
    if (answer == "help") return help();
    if (answer == "hint") return hint();
    if (answer == "undo" && !session().can_undo()) return console_.say("terminal.no_undo");
    if (answer == "redo" && !session().can_redo()) return console_.say("terminal.no_redo");
    try {
      if (answer == "undo" || answer == "redo") {
        controller_.command<Match>(answer == "undo" ? &Match::undo : &Match::redo);
      } else if (const auto refusal = controller_.play(read_typed_move(answer))) {
        return console_.say(*refusal);
      }
      show_board();
    } catch (const InputError& error) {
      console_.say(error.cause());
    }
  }

  void help() const {
    console_.say(full_rules(session().rules()));
    console_.say("terminal.how_to_move");
    console_.say("terminal.commands");
  }

  void hint() {
    controller_.command<Match>(&Match::ask_for_hint);
    think();
    comment();
  }

  void comment() const {
    const Commentary said = controller_.activity().commentary({session().player()});
    console_.say(said.remark);
    if (!said.line) return;
    console_.say(Phrase("terminal.line").with("number", said.line->from.move_count() + 1).with("moves", Phrase::verbatim(write_moves(said.line->moves))));
  }

  void show_board() const {
    console_.out << '\n' << board_text(picture_of(position()), console_.colour) << '\n';
    if (const auto note = situation(position())) console_.say(*note);
  }

  void show_result() {
    console_.say(result_words(position().status()));
    think();
    controller_.command<Lookback>(&Lookback::open);
    comment();
    const Score score = session().score();
    console_.say(
        Phrase("terminal.score").with("x_wins", score.x).with("o_wins", score.o).with("draws", score.draws));
  }

  [[nodiscard]] const Session& session() const { return controller_.session(); }
  [[nodiscard]] const Position& position() const { return session().position(); }

  const Console& console_;
  BlockingThinker thinker_;
  Controller controller_;
  bool running_ = true;
};

}  // namespace

ExitStatus play_command(const Console& console) {
  TerminalGame(console).run();
  return exit_done;
}

}  // namespace tictactoe
