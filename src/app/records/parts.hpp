#pragma once

#include "app/records/heading.hpp"
#include "app/records/results.hpp"

namespace tictactoe {

/// A record in our notation, sorted into what it says of its game, its moves and its result.
struct RecordParts {
  Heading heading;
  std::string moves;  ///< With any set-up, for read_moves.
  std::vector<StatedResult> results;
};

/// Takes titles, labels, tags, comments and a result out of a text in plain_form(). Throws InputError.
RecordParts parts_of(std::string_view plain);

}  // namespace tictactoe
