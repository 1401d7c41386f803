#include "tictactoe/app/process.hpp"
#include "tictactoe/gui/window_game.hpp"

int main(int argc, char** argv) {
  tictactoe::Process process(argc, argv);
  return tictactoe::run_window_game(process.arguments, process.in, process.out, process.errors);
}
