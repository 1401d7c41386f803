#include "ai/variants/classic/five.hpp"

namespace tictactoe {
namespace {

constexpr int five = 5;

std::optional<Line> find_open_three(const Position& position, Mark side) {
  const Diagram board(position);
  for (Cell cell : position.rules().cells()) {
    if (position.at(cell) != side) continue;
    if (const std::vector<Line> threes = board.open_runs(cell, 3); !threes.empty()) return threes.front();
  }
  return std::nullopt;
}

Explanation open_four(Line four) {
  const Cell step = four.cells()[1] - four.from;
  return {.reason = Reason::open_four, .cells = {four.from - step, four.to + step}, .lines = {four}};
}

/// A winning four, with an open three through the move if one outlives the block.
Explanation winning_four(const Play& play, const Threats& four) {
  const std::vector<Line> threes = Diagram(play.after.after(four.front().cell)).open_runs(play.move, 3);
  if (threes.empty()) return naming(Reason::winning_four, four, moves_to_win(play.value));
  Explanation why = naming(Reason::four_three, four, moves_to_win(play.value));
  why.lines.push_back(threes.front());
  return why;
}

}  // namespace

Finding five_attack(const Play& play) {
  if (play.rules().line() != five) return std::nullopt;
  const Diagram board(play.after);
  const Threats made = forcing_threats(play);
  if (made.size() == 1) return winning_four(play, made);
  if (made.size() > 1) {
    const std::vector<Line> fours = board.open_runs(play.move, 4);
    return fours.empty() ? Finding{} : open_four(fours.front());
  }
  const std::vector<Line> threes = board.open_runs(play.move, 3);
  if (threes.empty()) return std::nullopt;
  const Reason reason = threes.size() > 1 ? Reason::double_three : Reason::winning_three;
  return Explanation{.reason = reason, .lines = threes, .count = moves_to_win(play.value)};
}

Finding five_guess(const Play& play) {
  if (play.rules().line() != five) return std::nullopt;
  if (const Threats made = forcing_threats(play); made.size() == 1) return naming(Reason::four, made);
  if (find_open_three(play.after, play.other)) return std::nullopt;
  if (const auto three = find_open_three(play.before, play.other)) {
    return Explanation{.reason = Reason::stops_open_three, .lines = {*three}};
  }
  const std::vector<Line> threes = Diagram(play.after).open_runs(play.move, 3);
  return threes.empty() ? Finding{} : Explanation{.reason = Reason::open_three, .lines = threes};
}

}  // namespace tictactoe
