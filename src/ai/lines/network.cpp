#include "ai/lines/network.hpp"

namespace tictactoe::lines {

const Weights& tuned_weights() {
  alignas(64) static constexpr auto weights = std::bit_cast<Weights>(Flat<std::int16_t>{
#include "ai/lines/weights.inc"
  });
  return weights;
}

}  // namespace tictactoe::lines
