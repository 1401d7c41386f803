#pragma once

#include "ai/searcher.hpp"

namespace tictactoe {

/// The pattern engine, for games that a line wins, on any board. It uses at most `memory` bytes, given a
/// megabyte or more, and touches them only as its searches grow.
std::unique_ptr<Searcher> make_line_searcher(const Rules& rules, std::size_t memory);

}  // namespace tictactoe
