#pragma once

#include <string>

#include "tictactoe/core/phrase.hpp"

namespace tictactoe {

/// What `read` returns, or else the key of its error and its arguments, with blanks between.
template <class Read>
std::string outcome_of(Read read) {
  try {
    return read();
  } catch (const InputError& error) {
    std::string words = error.cause().key();
    for (const auto& argument : error.cause().arguments()) words += " " + argument.value.key();
    return words;
  }
}

}  // namespace tictactoe
