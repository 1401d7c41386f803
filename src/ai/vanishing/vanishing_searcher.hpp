#pragma once

#include <memory>

#include "ai/searcher.hpp"

namespace tictactoe {

/// Solves the whole vanishing game as it is made, and then answers exactly, repetitions included, whatever
/// the budget.
std::unique_ptr<Searcher> make_vanishing_searcher();

}  // namespace tictactoe
