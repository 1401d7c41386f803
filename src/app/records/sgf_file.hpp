#pragma once

#include <map>
#include <string>
#include <vector>

#include "tictactoe/core/cell.hpp"

namespace tictactoe {

/// The first game of a Smart Game Format file, with its values still as they are written.
struct SgfFile {
  struct Move {
    int ply = 0;  ///< How many moves lead to it.
    Mark side = Mark::none;
    std::string_view point;
  };

  /// The first value of each property that says something of the game, such as SZ.
  std::map<std::string, std::string_view, std::less<>> facts;
  /// What AB and AW put on a point or a rectangle of points, in order.
  std::vector<std::pair<Mark, std::string_view>> stones;
  std::vector<Move> moves;  ///< Depth first, so the main line leads.
  bool has_more_games = false;

  /// In plain_form() and without blanks around it; empty if it is absent.
  [[nodiscard]] std::string fact(std::string_view property) const;
};

bool is_sgf(std::string_view text);
/// The result points into `text`. Throws InputError.
SgfFile parse_sgf(std::string_view text);

}  // namespace tictactoe
