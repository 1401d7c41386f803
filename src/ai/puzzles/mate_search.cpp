#include "ai/puzzles/mate_search.hpp"

#include "ai/diagram.hpp"
#include "ai/variants/ultimate/board.hpp"

namespace tictactoe {
namespace {

/// Tries every move, by the rules themselves.
class PlainMateSearch final : public MateSearch {
  bool search(const Position& start, Mark attacker, int moves, Budget& budget) override {
    Position position = start;
    return walk(position, attacker, moves, budget);
  }

  static bool walk(Position& position, Mark attacker, int moves, Budget& budget) {
    if (position.over()) return position.status() == won_by(attacker);
    const bool attacking = position.turn() == attacker;
    // Where a line loses, it is the defender's move that ends the game.
    if (moves == 0 && (attacking || !position.rules().facts().line_loses)) return false;
    for (Cell move : position.legal_moves()) {
      if (!budget.spend()) return false;
      position.play(move);
      const bool won = walk(position, attacker, attacking ? moves - 1 : moves, budget);
      position.undo();
      if (won == attacking) return won;
    }
    return !attacking;
  }
};

/// The same on Ultimate's own board, which is many times as fast.
class UltimateMateSearch final : public MateSearch {
 public:
  /// A short win nearly always lacks just one small board.
  bool promising(const Position& position, int /*moves*/, Budget& /*budget*/) override {
    const ultimate::Board board(position);
    return count_of(board.won(board.mover())) >= 2;
  }

 private:
  bool search(const Position& position, Mark attacker, int moves, Budget& budget) override {
    return moves > 0 && walk(ultimate::Board(position), position.turn() == attacker, moves, budget);
  }

  static bool walk(const ultimate::Board& board, bool attacking, int moves, Budget& budget) {
    if (board.wins_at_once()) return attacking;
    if (board.over() || (attacking && moves == 1)) return false;
    if (board.decisive(attacking ? board.mover() : board.waiter()) == 0 && moves == 1) return false;
    if (!budget.spend()) return false;
    bool won = !attacking;
    board.for_each_move([&](int move) {
      if (won != attacking) won = walk(board.after(move), !attacking, attacking ? moves - 1 : moves, budget);
    });
    return won;
  }
};

}  // namespace

std::optional<int> MateSearch::shortest(const Position& position, Mark attacker, int most, Budget& budget) {
  for (int moves = 0; moves <= most && !budget.spent(); ++moves) {
    if (wins(position, attacker, moves, budget)) return moves;
  }
  return std::nullopt;
}

Cell MateSearch::best_move(const Position& position, Mark attacker, int moves, Budget& budget) {
  const std::vector<Cell> choices = natural_moves(position);
  const bool attacking = position.turn() == attacker;
  const auto best = std::ranges::find_if(choices, [&](Cell move) {
    return moves > 0 && wins(position.after(move), attacker, moves - 1, budget) == attacking;
  });
  return best == choices.end() ? choices.front() : *best;
}

std::vector<Cell> MateSearch::best_line(Position position, Mark attacker, int moves, Budget& budget) {
  std::vector<Cell> line;
  while (!position.over() && !budget.spent()) {
    line.push_back(best_move(position, attacker, moves, budget));
    if (position.turn() == attacker) --moves;
    position.play(line.back());
  }
  return line;
}

std::vector<Cell> MateSearch::natural_moves(const Position& position) {
  const Diagram board(position);
  std::vector<Cell> moves = position.legal_moves();
  for (Mark side : {opponent(position.turn()), position.turn()}) {
    std::stable_partition(moves.begin(), moves.end(),
                          [&](Cell move) { return !board.completed_lines(move, side).empty(); });
  }
  return moves;
}

std::unique_ptr<MateSearch> make_mate_search(const Rules& rules) {
  const Facts& facts = rules.facts();
  if (facts.small_boards) return std::make_unique<UltimateMateSearch>();
  if (facts.line_loses || facts.marks_vanish) return std::make_unique<PlainMateSearch>();
  return make_line_mate_search(rules);
}

}  // namespace tictactoe
