#pragma once

#include <iosfwd>
#include <string>

#include "tictactoe/ai/engine.hpp"

namespace tictactoe {

/// A cell as the Gomocup protocol writes it.
std::string coordinates(Cell cell);

/// The MESSAGE lines, which a manager shows while the engine thinks.
class MatchMessages {
 public:
  explicit MatchMessages(std::ostream& out) : out_(out) {}

  /// From now on cells have Yixin-Board's names, and it is told what to draw on its board.
  void greet_yixin();
  [[nodiscard]] bool for_yixin() const { return for_yixin_; }

  /// Says nothing if it would repeat the last message about this move.
  void tell(const Progress& progress, const Rules& rules);
  /// Lists at most `count` of the choices.
  void tell(const Analysis& analysis, int count, const Rules& rules);
  void end_move() { last_.clear(); }

 private:
  void send(const std::string& text);
  void show_best(const std::vector<Cell>& line, double chances, const Rules& rules);
  [[nodiscard]] std::string names(const std::vector<Cell>& line, const Rules& rules) const;

  std::ostream& out_;
  bool for_yixin_ = false;
  std::string last_;
};

}  // namespace tictactoe
