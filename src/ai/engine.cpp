#include "tictactoe/ai/engine.hpp"

namespace tictactoe {

Value Analysis::value_of(Cell move) const {
  const auto found = std::ranges::find(values, move, &MoveValue::move);
  return found == values.end() ? Value{} : found->value;
}

}  // namespace tictactoe
