#include <map>

#include <fmt/format.h>

#include "app/records/formats.hpp"

namespace tictactoe {
namespace {

std::string point(Cell cell, const Rules& rules) {
  return {'[', static_cast<char>('a' + cell.column), static_cast<char>('a' + rules.rows() - 1 - cell.row),
          ']'};
}

char colour(Mark side) { return side == Mark::x ? 'B' : 'W'; }

std::string setup_properties(const Position& position) {
  const Setup setup = position.setup();
  if (setup == Setup()) return "";
  std::string text;
  for (Mark side : {Mark::x, Mark::o}) {
    const std::vector<Cell>& cells = side == Mark::x ? setup.x : setup.o;
    if (!cells.empty()) text += {'A', colour(side)};
    for (Cell cell : cells) text += point(cell, position.rules());
  }
  return text + fmt::format("PL[{}]", colour(setup.turn));
}

/// All that follows the cursor, which is left where it was.
void write_tree(Game& game, std::string& text) {
  const int ply = game.cursor();
  const std::vector<Cell> moves = game.continuations();
  for (Cell move : moves) {
    if (moves.size() > 1) text += "\n(";
    text += fmt::format(";{}{}", colour(game.position().turn()), point(move, game.rules()));
    game.play(move);
    write_tree(game, text);
    game.seek(ply);
    if (moves.size() > 1) text += ')';
  }
}

}  // namespace

bool has_sgf(const Rules& rules) {
  return rules.line() == five && (rules.variant() == Variant::classic || rules.variant() == Variant::exact);
}

std::string write_sgf(const Game& game) {
  const Rules& rules = game.rules();
  const std::string size = rules.columns() == rules.rows()
                               ? std::to_string(rules.rows())
                               : fmt::format("{}:{}", rules.columns(), rules.rows());
  const std::map<Status, const char*> results{
      {Status::playing, ""}, {Status::x_won, "RE[B+]"}, {Status::o_won, "RE[W+]"}, {Status::draw, "RE[0]"}};
  std::string text =
      fmt::format("(;FF[4]GM[4]CA[UTF-8]SZ[{}]RU[{}]{}{}\n", size, rules.variant() == Variant::exact ? 1 : 0,
                  results.at(game.end().status()), setup_properties(game.position()));
  Game walk = game;
  walk.seek(0);
  write_tree(walk, text);
  return text + ")\n";
}

}  // namespace tictactoe
