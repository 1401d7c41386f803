#include "ai/puzzles/positions.hpp"

#include <set>

#include "tictactoe/ai/levels.hpp"

namespace tictactoe {
namespace {

/// Beyond this a large board is too crowded to take in, and vanishing marks only go round.
std::size_t longest_game(const Rules& rules) {
  constexpr int crowded = 36;
  constexpr int roundabout = 14;
  const Facts& facts = rules.facts();
  if (facts.marks_vanish) return roundabout;
  return facts.small_boards || facts.line_loses ? rules.cell_count() : crowded;
}

void shuffle(std::vector<Position>& positions, Random& random) {
  for (int left = static_cast<int>(positions.size()); left > 1; --left) {
    std::swap(positions[left - 1], positions[random.below(left)]);
  }
}

}  // namespace

std::vector<Position> plausible_positions(Engine& engine, const Rules& rules, bool wild, Random& random) {
  constexpr double lapse = 0.2;
  const Level careless = wild ? Level::beginner : Level::easy;
  std::vector<Position> positions;
  for (Position position(rules); !position.over() && positions.size() < longest_game(rules);) {
    positions.push_back(position);
    const Level level = random.chance(wild ? 2 * lapse : lapse) ? careless : Level::medium;
    position.play(choose_move(engine, position, level, {}, random));
  }
  shuffle(positions, random);
  return positions;
}

bool is_tiny(const Rules& rules) { return rules.size() == BoardSize(); }

std::vector<Position> every_position(const Rules& rules, Random& random) {
  std::vector<Position> positions{Position(rules)};
  std::set<Fingerprint> listed;
  for (std::size_t index = 0; index < positions.size(); ++index) {
    for (Cell move : positions[index].legal_moves()) {
      Position next = positions[index].after(move);
      if (!next.over() && listed.insert(fingerprint(next)).second) positions.push_back(std::move(next));
    }
  }
  shuffle(positions, random);
  return positions;
}

}  // namespace tictactoe
