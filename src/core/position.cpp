#include "tictactoe/core/position.hpp"

#include <cassert>
#include <cstdlib>

namespace tictactoe {
namespace {

constexpr std::array<Line, 8> three_by_three_lines{{{{0, 0}, {2, 0}},
                                                    {{0, 1}, {2, 1}},
                                                    {{0, 2}, {2, 2}},
                                                    {{0, 0}, {0, 2}},
                                                    {{1, 0}, {1, 2}},
                                                    {{2, 0}, {2, 2}},
                                                    {{0, 0}, {2, 2}},
                                                    {{0, 2}, {2, 0}}}};

/// Who holds all of a line of three, given who holds each place.
template <class Holder>
Mark holder_of(Line line, Holder holder) {
  const Cell middle{(line.from.column + line.to.column) / 2, (line.from.row + line.to.row) / 2};
  const Mark mark = holder(middle);
  return holder(line.from) == mark && holder(line.to) == mark ? mark : Mark::none;
}

Line run_through(const Position& position, Cell cell, Cell step) {
  const auto continues = [&](Cell next) {
    return position.rules().contains(next) && position.at(next) == position.at(cell);
  };
  Line run{cell, cell};
  while (continues(run.from - step)) run.from = run.from - step;
  while (continues(run.to + step)) run.to = run.to + step;
  return run;
}

int length(Line line) {
  return 1 + std::max(std::abs(line.to.column - line.from.column), std::abs(line.to.row - line.from.row));
}

}  // namespace

Position::Position(const Rules& rules, std::span<const Cell> crosses, std::span<const Cell> noughts)
    : rules_(rules) {
  for (Cell cell : crosses) put(cell, Mark::x);
  for (Cell cell : noughts) put(cell, Mark::o);
  if (no_move_left()) status_ = Status::draw;
}

std::optional<Refusal> Position::refusal(Cell cell) const {
  if (over()) return Refusal::game_over;
  if (!rules_.contains(cell)) return Refusal::off_board;
  if (at(cell) != Mark::none) return Refusal::taken;
  if (rules_.variant() != Variant::ultimate) return std::nullopt;
  const Cell board = small_board_of(cell);
  if (small_board(board) != Status::playing) return Refusal::closed_board;
  if (required_board().value_or(board) != board) return Refusal::wrong_board;
  return std::nullopt;
}

std::vector<Cell> Position::legal_moves() const {
  std::vector<Cell> legal = rules_.cells();
  std::erase_if(legal, [&](Cell cell) { return refusal(cell).has_value(); });
  return legal;
}

void Position::play(Cell cell) {
  assert(!refusal(cell));
  if (const auto oldest = next_to_vanish(turn())) put(*oldest, Mark::none);
  put(cell, turn());
  moves_.push_back(cell);
  status_ = judge();
}

void Position::undo() {
  put(moves_.back(), Mark::none);
  moves_.pop_back();
  if (const auto oldest = next_to_vanish(turn())) put(*oldest, turn());
  status_ = Status::playing;
}

Position Position::after(Cell cell) const {
  Position next = *this;
  next.play(cell);
  return next;
}

std::vector<Line> Position::final_lines() const {
  std::vector<Line> lines;
  if (rules_.variant() == Variant::ultimate) {
    const auto holder = [&](Cell board) { return winner(small_board(board)); };
    const auto centre = [](Cell board) { return board * 3 + Cell{1, 1}; };
    for (Line line : three_by_three_lines) {
      if (holder_of(line, holder) != Mark::none) lines.push_back({centre(line.from), centre(line.to)});
    }
  } else if (!moves_.empty()) {
    for (Cell step : directions) {
      const Line run = run_through(*this, moves_.back(), step);
      const int excess = length(run) - rules_.line();
      if (excess == 0 || (excess > 0 && rules_.variant() != Variant::exact)) lines.push_back(run);
    }
  }
  return lines;
}

std::optional<Cell> Position::next_to_vanish(Mark side) const {
  const int oldest = move_count() - Position::vanishing_moves + (side == turn() ? 0 : 1);
  if (rules_.variant() != Variant::vanishing || oldest < 0) return std::nullopt;
  return moves_[oldest];
}

std::optional<Cell> Position::required_board() const {
  if (rules_.variant() != Variant::ultimate || moves_.empty()) return std::nullopt;
  const Cell board = place_in_small_board(moves_.back());
  return small_board(board) == Status::playing ? std::optional(board) : std::nullopt;
}

void Position::put(Cell cell, Mark mark) {
  marks_[rules_.index(cell)] = mark;
  mark_count_ += mark == Mark::none ? -1 : 1;
  if (rules_.variant() != Variant::ultimate) return;
  const Cell board = small_board_of(cell);
  small_boards_[board.row * 3 + board.column] = judge_small_board(board);
}

Status Position::judge() const {
  if (!final_lines().empty()) return won_by(rules_.variant() == Variant::misere ? turn() : opponent(turn()));
  const bool repeated = rules_.variant() == Variant::vanishing && occurrences() >= 3;
  return repeated || no_move_left() ? Status::draw : Status::playing;
}

Status Position::judge_small_board(Cell board) const {
  const auto holder = [&](Cell place) { return at(board * 3 + place); };
  for (Line line : three_by_three_lines) {
    if (const Mark mark = holder_of(line, holder); mark != Mark::none) return won_by(mark);
  }
  for (int place = 0; place < 9; ++place) {
    if (holder({place % 3, place / 3}) == Mark::none) return Status::playing;
  }
  return Status::draw;
}

bool Position::no_move_left() const {
  if (rules_.variant() == Variant::ultimate) return std::ranges::count(small_boards_, Status::playing) == 0;
  return mark_count_ == rules_.cell_count();
}

int Position::occurrences() const {
  int count = 0;
  for (int start = move_count() - Position::vanishing_moves; start >= 0; start -= 2) {
    count +=
        std::equal(moves_.end() - Position::vanishing_moves, moves_.end(), moves_.begin() + start) ? 1 : 0;
  }
  return count;
}

}  // namespace tictactoe
