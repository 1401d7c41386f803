#include "tictactoe/text/cli.hpp"

#include "text/console.hpp"

namespace tictactoe {
namespace {

struct Command {
  Syntax syntax;
  ExitStatus (*run)(const Console&);
};

std::vector<Command> commands() {
  using enum Option;
  return {
      {{"play", game_options({x, o})}, play_command},
      {{"analyze", game_options({threads, json, moves})}, analyze_command},
      {{"move", game_options({threads, level, moves})}, move_command},
      {{.name = "review", .options = game_options({threads, json, record}), .needs_record = true},
       review_command},
      {{"puzzle", game_options({threads, json, count, win_in})}, puzzle_command},
      {{"games", {json, lang}}, games_command},
      {{"bench", {lang}}, bench_command},
  };
}

}  // namespace

ExitStatus run_cli(const std::vector<std::string>& arguments, Streams streams) {
  const std::vector<Command> all = commands();
  Syntax program{"tictactoe-cli", {Option::lang}};
  for (const Command& command : all) program.commands.push_back(command.syntax);
  const auto parsed = parse_options(program, arguments, streams.out, streams.errors);
  if (const auto* status = std::get_if<ExitStatus>(&parsed)) return *status;
  const auto& options = std::get<Options>(parsed);
  const Console console{streams, options, Catalogue(options.language.value_or(locale_language()))};
  const auto chosen =
      std::ranges::find(all, options.command, [](const Command& each) { return each.syntax.name; });
  const ExitStatus status = chosen->run(console);
  if (streams.out.flush()) return status;
  console.complain("error.output");
  return exit_failed;
}

}  // namespace tictactoe
