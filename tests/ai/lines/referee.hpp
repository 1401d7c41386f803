#pragma once

#include <algorithm>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "tictactoe/core/position.hpp"

namespace tictactoe {

/// Checks a claimed win by playing it out against every legal defence, at every turn. It knows only the
/// rules, and shares no code with the engine: the attacker's moves are all that it takes from there, and only
/// as advice.
class Referee {
 public:
  /// A move that is said to win within so many plies, if there is one.
  using Advisor = std::function<std::optional<Cell>(const Position&, int plies)>;

  Referee(Position position, Advisor advisor)
      : position_(std::move(position)), attacker_(position_.turn()), advisor_(std::move(advisor)) {}

  /// Whether this move of the attacker wins within so many plies.
  bool wins_by(Cell move, int plies) { return attack_wins(move, position_.legal_moves(), plies); }

 private:
  [[nodiscard]] bool completes_line(Cell cell, Mark side) const {
    const Rules& rules = position_.rules();
    if (!rules.contains(cell) || position_.at(cell) != Mark::none) return false;
    return std::ranges::any_of(directions, [&](Cell step) {
      int length = 1;
      for (const int sign : {-1, 1}) {
        for (Cell at = cell + step * sign; rules.contains(at) && position_.at(at) == side;
             at = at + step * sign)
          ++length;
      }
      return rules.is_line(side, length);
    });
  }

  /// The cells in line with a mark that would complete a line for its side.
  [[nodiscard]] std::vector<Cell> threats_by(Cell mark) const {
    std::vector<Cell> found;
    for (const Cell step : directions) {
      for (const int sign : {-1, 1}) {
        Cell at = mark;
        while (position_.rules().contains(at) && position_.at(at) == position_.at(mark))
          at = at + step * sign;
        if (completes_line(at, position_.at(mark))) found.push_back(at);
      }
    }
    return found;
  }

  [[nodiscard]] std::string picture() const {
    std::string marks;
    for (const Cell cell : position_.rules().cells()) marks += static_cast<char>(position_.at(cell));
    return marks;
  }

  /// `dangers` include every cell where the defender would complete a line.
  bool attack_wins(Cell move, const std::vector<Cell>& dangers, int plies) {
    if (plies < 1 || position_.at(move) != Mark::none) return false;
    position_.play(move);
    const auto completes = [&](Cell cell) { return completes_line(cell, opponent(attacker_)); };
    const bool wins = position_.over()
                          ? position_.status() == won_by(attacker_)
                          : std::ranges::none_of(dangers, completes) && defences_fail(move, plies - 1);
    position_.undo();
    return wins;
  }

  bool defences_fail(Cell attack, int plies) {
    // Any move but a block loses to a line that is threatened.
    const std::vector<Cell> threats = threats_by(attack);
    if (plies < 2 || threats.size() > 1) return plies >= 2;
    if (!threats.empty()) return defence_fails(threats.front(), plies);
    const std::string key = picture();
    if (const auto known = checked_.find(key); known != checked_.end() && known->second <= plies) return true;
    const auto fails = [&](Cell defence) { return defence_fails(defence, plies); };
    if (plies < 4 || !std::ranges::all_of(position_.legal_moves(), fails)) return false;
    checked_[key] = plies;
    return true;
  }

  bool defence_fails(Cell defence, int plies) {
    position_.play(defence);
    const bool fails = !position_.over() && can_answer(threats_by(defence), plies - 1);
    position_.undo();
    return fails;
  }

  bool can_answer(const std::vector<Cell>& dangers, int plies) {
    if (plies < 3) return false;  // The only line that was threatened has been blocked.
    // Most defences lose at once to the same move as the last.
    const Cell last = last_answers_[position_.move_count()];
    if (attack_wins(last, dangers, std::min(plies, 3))) return true;
    const std::optional<Cell> move = advisor_(position_, plies);
    if (move) last_answers_[position_.move_count()] = *move;
    return move && attack_wins(*move, dangers, plies);
  }

  Position position_;
  Mark attacker_;
  Advisor advisor_;
  std::map<int, Cell> last_answers_;    ///< By the number of the move.
  std::map<std::string, int> checked_;  ///< The positions whose defences all fail, and within how many plies.
};

}  // namespace tictactoe
