#include "tictactoe/text/cli.hpp"

#include <cstdlib>
#include <iostream>

#include <unistd.h>

int main(int argc, char** argv) {
  std::ios::sync_with_stdio(false);
  const char* no_colour = std::getenv("NO_COLOR");
  const bool colour = isatty(STDOUT_FILENO) == 1 && (no_colour == nullptr || *no_colour == '\0');
  const bool one_screen = isatty(STDOUT_FILENO) == 1 && isatty(STDERR_FILENO) == 1;
  return tictactoe::run_cli({argv + 1, argv + argc}, {std::cin, std::cout, std::cerr, colour, one_screen});
}
