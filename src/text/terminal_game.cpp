#include "text/terminal.hpp"
#include "tictactoe/app/play/lookback.hpp"
#include "tictactoe/app/play/match.hpp"
#include "tictactoe/app/records.hpp"
#include "tictactoe/app/words.hpp"

namespace tictactoe {
namespace {

class TerminalGame {
 public:
  explicit TerminalGame(const Console& console)
      : console_(console), terminal_(console), controller_(terminal_.controller()) {}

  void run() {
    console_.say(Phrase("terminal.welcome")
                     .with("game", game_title(session().rules()))
                     .with("rule", short_rule(session().rules())));
    while (terminal_.running()) {
      console_.say("terminal.menu");
      console_.say("terminal.practise");
      choose(terminal_.ask("terminal.choose"));
    }
  }

 private:
  void choose(const std::string& choice) {
    if (choice == "1" || choice == "play") return play_game(Position(console_.rules()));
    if (choice == "3" || choice == "learn") return choose_lesson(terminal_);
    if (choice == "0" || !terminal_.running()) return terminal_.quit();
    if (choice == "help") return help();
    if (choice != "2" && choice != "puzzle" && choice != "puzzles") return play_record(choice);
    controller_.begin_puzzles(console_.rules());
    work_exercise(terminal_);
  }

  /// A position or a puzzle may be typed in the menu, as a record on one line.
  void play_record(const std::string& typed) try {
    if (typed.starts_with(puzzle_word)) {
      controller_.begin_puzzle(read_moves(typed.substr(puzzle_word.size()), console_.rules()));
      return work_exercise(terminal_);
    }
    const bool is_record = typed.find("setup") != std::string::npos || typed.starts_with("board");
    is_record ? play_game(read_moves(typed, console_.rules())) : console_.say("terminal.bad_choice");
  } catch (const InputError& error) {
    console_.say(Phrase("notice.not_opened").with("cause", error.cause()));
  }

  void play_game(const Position& start) {
    controller_.change([&](Session& session) {
      const Seats seats = console_.options.seats.value_or(Seats());
      start == Position(start.rules()) ? session.start(start.rules(), seats)
                                       : session.open(Game(start), seats);
    });
    console_.say(Phrase("terminal.players")
                     .with("x", player_name(session(), Mark::x))
                     .with("o", player_name(session(), Mark::o)));
    if (!session().seats().all_computers()) console_.say("terminal.how_to_move");
    show_board();

    while (terminal_.running() && !position().over()) {
      if (session().computer_to_move()) {
        think();
        terminal_.reply();
        show_board();
      } else {
        obey(terminal_.ask(Phrase("terminal.prompt").with("side", phrase(position().turn()))));
      }
    }
    if (terminal_.running()) show_result();
  }

  void think() {
    console_.out.flush();
    while (controller_.think()) {
    }
  }

  void obey(const std::string& answer) {
    if (!terminal_.running()) return;
    if (answer == "help") return help();
    if (answer == "hint") return hint();
    if (answer == "undo" && !session().can_undo()) return console_.say("terminal.no_undo");
    if (answer == "redo" && !session().can_redo()) return console_.say("terminal.no_redo");
    if (answer == "undo" || answer == "redo") {
      controller_.command<Match>(answer == "undo" ? &Match::undo : &Match::redo);
    } else if (!terminal_.play_typed(answer)) {
      return;
    }
    show_board();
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
    if (said.line)
      console_.say_line(Phrase("terminal.line").with("number", said.line->from.move_count() + 1),
                        said.line->moves);
  }

  void show_board() const { terminal_.show_board(position()); }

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
  Terminal terminal_;
  Controller& controller_;
};

}  // namespace

ExitStatus play_command(const Console& console) {
  TerminalGame(console).run();
  return exit_done;
}

}  // namespace tictactoe
