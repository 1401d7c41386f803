#include "tictactoe/text/cli.hpp"

#include "text/console.hpp"

namespace tictactoe {
namespace {

ExitStatus run_command(const Console& console) {
  switch (console.options.command) {
    case Command::analyze: return analyze_command(console);
    case Command::move: return move_command(console);
    case Command::review: return review_command(console);
    case Command::bench: return bench_command(console);
    default: return play_command(console);
  }
}

}  // namespace

ExitStatus run_cli(const std::vector<std::string>& arguments, Streams streams) {
  const auto parsed = parse_options(Program::cli, arguments, streams.out, streams.errors);
  if (const auto* status = std::get_if<ExitStatus>(&parsed)) return *status;
  const auto& options = std::get<Options>(parsed);
  const Console console{streams, options, Catalogue(options.language.value_or(locale_language()))};
  const ExitStatus status = run_command(console);
  if (streams.out.flush()) return status;
  console.complain("error.output");
  return exit_failed;
}

}  // namespace tictactoe
