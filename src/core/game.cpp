#include "tictactoe/core/game.hpp"

namespace tictactoe {

void Game::play(Cell cell) {
  position_.play(cell);
  moves_ = position_.moves();
}

void Game::seek(int target) {
  while (cursor() > std::max(target, 0)) position_.undo();
  while (cursor() < std::min(target, length())) position_.play(moves_[cursor()]);
}

}  // namespace tictactoe
