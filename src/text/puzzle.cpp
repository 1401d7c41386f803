#include "tictactoe/ai/puzzle.hpp"

#include "text/batch.hpp"
#include "text/board_text.hpp"
#include "tictactoe/app/records.hpp"
#include "tictactoe/app/words.hpp"

namespace tictactoe {
namespace {

Json puzzle_json(const Puzzle& puzzle) {
  return {{"record", one_line_record(puzzle.position)},
          {"goal", name(puzzle.aim.goal)},
          {"moves", puzzle.aim.moves},
          {"solutions", cells_json(puzzle.solutions)},
          {"line", cells_json(puzzle.line)},
          {"theme", name(puzzle.motif)}};
}

void print_puzzle(const Console& console, const Puzzle& puzzle) {
  console.out << one_line_record(puzzle.position) << '\n'
              << board_text(picture_of(puzzle.position), console.colour);
  console.say(Phrase("puzzle.print")
                  .with("side", phrase(puzzle.position.turn()))
                  .with("aim", Phrase("aim", name(puzzle.aim.goal)).with("count", puzzle.aim.moves)));
  console.say_line("puzzle.print.solutions", puzzle.solutions);
  console.say_line("puzzle.print.line", puzzle.line);
  console.out << '\n';
}

}  // namespace

ExitStatus puzzle_command(const Console& console) {
  const Options& options = console.options;
  Engine engine;
  Random random(options.seed);
  int left = options.count;
  const auto print = [&](const Puzzle& puzzle) {
    options.json ? void(console.out << puzzle_json(puzzle) << '\n') : print_puzzle(console, puzzle);
    return console.out.flush() && --left > 0;
  };
  const Wish wish{.moves = options.win_in, .most_moves = 4, .certain = true};
  const auto shortage = compose_puzzles(engine, console.rules(), wish, random, {}, print);
  if (!shortage) return exit_done;

  const Phrase wanted =
      options.win_in > 0 ? Phrase("shortage.win").with("count", options.win_in) : "shortage.any";
  const Phrase cause = Phrase(shortage == Shortage::none_exists ? "shortage.exists" : "shortage.found")
                           .with("wanted", wanted)
                           .with("game", game_title(console.rules()));
  print_error(console, cause);
  console.out.flush();
  console.complain(cause);
  return exit_failed;
}

}  // namespace tictactoe
