#pragma once

#include "support/catch.hpp"
#include "support/positions.hpp"
#include "support/refusals.hpp"
#include "support/text.hpp"
#include "tictactoe/app/records.hpp"

namespace tictactoe {

/// The main line as we would write it, or why the record is refused.
inline std::string reading_of(std::string_view record, const RecordDefaults& defaults = {}) {
  return outcome_of([&] { return write_record(read_record(record, defaults).game.position()); });
}

inline std::string record_of(std::string_view moves) { return write_record(position_after(moves)); }

/// As with `--rules`.
inline RecordDefaults asking(Variant variant) { return {Rules(variant), variant}; }

}  // namespace tictactoe
