#include "tictactoe/text/cli.hpp"

#include <cstdlib>

#include "tictactoe/app/process.hpp"

int main(int argc, char** argv) {
  using namespace tictactoe;
  Process process(argc, argv);
  const char* no_colour = std::getenv("NO_COLOR");
  const bool colour = is_terminal(Output::out) && (no_colour == nullptr || *no_colour == '\0');
  const bool one_screen = is_terminal(Output::out) && is_terminal(Output::errors);
  return run_cli(process.arguments, {process.in, process.out, process.errors, colour, one_screen});
}
