#include "tictactoe/app/games.hpp"

#include "tictactoe/core/notation.hpp"
#include "tictactoe/core/random.hpp"

namespace tictactoe {
namespace {

/// X completes a line through the middle, while O plays beside it.
Position sample_line(const Rules& rules, Random& random) {
  const int reach = rules.line() - 1;
  const Cell step{rules.columns() > reach ? 1 : 0, rules.rows() > reach ? -1 : 0};
  const Cell from{(rules.columns() - 1 - step.column * reach) / 2, (rules.rows() - 1 - step.row * reach) / 2};
  const std::vector<Cell> line = Line{from, from + step * reach}.cells();
  Position position(rules);
  for (Cell cell : line) {
    position.play(cell);
    while (position.turn() == Mark::o && !position.over()) {
      const Cell beside = random.pick(line) + random.pick(directions) * (random.chance(0.5) ? 1 : -1);
      if (!position.refusal(beside) && std::ranges::count(line, beside) == 0) position.play(beside);
    }
  }
  return position;
}

}  // namespace

std::span<const NamedGame> menu_games() {
  static const auto games = std::to_array<NamedGame>({
      {"classic", Rules(), "b2 a1 c1 b1 a3"},
      {"four", Rules(6, 6, 4)},
      {"five", Rules(15, 15, 5)},
      {"exact", Rules(15, 15, 5, Variant::exact), "f8 g7 g8 i9 h8 f9 j8 j6 k8 h10 i8"},
      {"ultimate", Rules(Variant::ultimate), "e5 f4 h2 e4 d2 b5 f5 h5 d5"},
      {"vanishing", Rules(Variant::vanishing), "a1 a2 b1 b2 c3 a3 c1"},
      {"misere", Rules(Variant::misere), "a1 b2 c1 a3 b1"},
  });
  return games;
}

std::vector<Rules> named_games() {
  std::vector<Rules> games;
  for (const NamedGame& game : menu_games()) games.push_back(game.rules);
  return games;
}

const NamedGame* named_game(const Rules& rules) {
  const auto found = std::ranges::find(menu_games(), rules, &NamedGame::rules);
  return found == menu_games().end() ? nullptr : &*found;
}

Position sample_position(const Rules& rules) {
  const NamedGame* game = named_game(rules);
  Random random(7);
  return game != nullptr && !game->sample.empty() ? read_moves(game->sample, rules)
                                                  : sample_line(rules, random);
}

}  // namespace tictactoe
