#include <iostream>

#include "tictactoe/app/options.hpp"
#include "tictactoe/text/gomocup.hpp"

int main(int argc, char** argv) {
  using namespace tictactoe;
  const auto parsed = parse_options(Program::brain, {argv + 1, argv + argc}, std::cout, std::cerr);
  if (const auto* status = std::get_if<ExitStatus>(&parsed)) return *status;
  std::ios::sync_with_stdio(false);  // lets std::cin tell whether input is waiting
  run_gomocup(std::cin, std::cout);
}
