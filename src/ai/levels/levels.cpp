#include "tictactoe/ai/levels.hpp"

namespace tictactoe {

Cell choose_move(Engine& engine, const Position& position, Level level, const Limits& limits,
                 Random& random) {
  constexpr std::array care{0.0, 0.4, 0.7, 0.9, 1.0};
  const bool careful = random.chance(care.at(static_cast<std::size_t>(level)));
  return careful ? engine.best_move(position, limits).move : random.pick(position.legal_moves());
}

}  // namespace tictactoe
