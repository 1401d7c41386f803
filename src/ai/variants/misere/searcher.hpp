#pragma once

#include "ai/searcher.hpp"

namespace tictactoe {

/// Estimates misère moves on any board: it keeps cells safe for itself and leaves the opponent's unsafe.
std::unique_ptr<Searcher> make_misere_searcher(const Rules& rules, std::size_t memory);

}  // namespace tictactoe
