#include <iostream>

#include "tictactoe/gui/window_game.hpp"

int main(int argc, char** argv) {
  return tictactoe::run_window_game({argv + 1, argv + argc}, std::cin, std::cout, std::cerr);
}
