#pragma once

#include <functional>

#include <nlohmann/json.hpp>

#include "text/console.hpp"

namespace tictactoe {

// What the commands for scripts share.

using Json = nlohmann::ordered_json;

Json cells_json(std::span<const Cell> cells);
/// To three places, and still never 0 or 1 unless it is so exactly.
double rounded(double chances);

/// Stands in an answer's place. A person at a terminal reads the error stream, and needs no second copy.
void print_error(const Console& console, const Phrase& cause);
/// Answers the move list in the arguments, or else each one on the input. A bad one gets its error in
/// the answer's place, so that answers stay in step with questions.
ExitStatus answer_each(const Console& console, const std::function<void(const Position&)>& answer);

}  // namespace tictactoe
