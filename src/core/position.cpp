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

Position::Position(const Rules& rules, const Setup& setup) : rules_(rules), first_(setup.turn) {
  for (Cell cell : setup.x) put(cell, Mark::x);
  for (Cell cell : setup.o) put(cell, Mark::o);
  if (no_move_left()) status_ = Status::draw;
}

Setup Position::setup() const {
  const Position start = rewound(0);
  Setup setup{.turn = first_};
  for (Cell cell : rules_.cells()) {
    if (start.at(cell) != Mark::none) setup.of(start.at(cell)).push_back(cell);
  }
  return setup;
}

std::optional<Refusal> Position::refusal(Cell cell) const {
  if (over()) return Refusal::game_over;
  if (!rules_.contains(cell)) return Refusal::off_board;
  if (at(cell) != Mark::none) return Refusal::taken;
  if (!rules_.facts().small_boards) return std::nullopt;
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
  if (const auto now = occurrence()) occurrences_.insert(std::ranges::lower_bound(occurrences_, *now), *now);
  status_ = judge();
}

void Position::undo() {
  if (const auto now = occurrence()) occurrences_.erase(std::ranges::lower_bound(occurrences_, *now));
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

Position Position::rewound(int count) const {
  Position earlier = *this;
  while (earlier.move_count() > count) earlier.undo();
  return earlier;
}

std::vector<Line> Position::lines_through(Cell cell) const {
  std::vector<Line> lines;
  for (Cell step : directions) {
    const Line run = run_through(*this, cell, step);
    if (rules_.is_line(at(cell), length(run))) lines.push_back(run);
  }
  return lines;
}

std::vector<Line> Position::final_lines() const {
  if (moves_.empty()) return {};
  if (!rules_.facts().small_boards) return lines_through(moves_.back());
  const auto holder = [&](Cell board) { return winner(small_board(board)); };
  const auto centre = [](Cell board) { return board * 3 + Cell{1, 1}; };
  std::vector<Line> lines;
  for (Line line : three_by_three_lines) {
    if (holder_of(line, holder) != Mark::none) lines.push_back({centre(line.from), centre(line.to)});
  }
  return lines;
}

std::optional<Cell> Position::next_to_vanish(Mark side) const {
  const int oldest = move_count() - Position::vanishing_moves + (side == turn() ? 0 : 1);
  if (!rules_.facts().marks_vanish || oldest < 0) return std::nullopt;
  return moves_[oldest];
}

std::optional<Cell> Position::required_board() const {
  if (!rules_.facts().small_boards || moves_.empty()) return std::nullopt;
  const Cell board = place_in_small_board(moves_.back());
  return small_board(board) == Status::playing ? std::optional(board) : std::nullopt;
}

void Position::put(Cell cell, Mark mark) {
  marks_[rules_.index(cell)] = mark;
  mark_count_ += mark == Mark::none ? -1 : 1;
  if (!rules_.facts().small_boards) return;
  const Cell board = small_board_of(cell);
  small_boards_[board.row * 3 + board.column] = judge_small_board(board);
}

Status Position::judge() const {
  if (!final_lines().empty()) return won_by(rules_.facts().line_loses ? turn() : opponent(turn()));
  return third_occurrence() || no_move_left() ? Status::draw : Status::playing;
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
  if (rules_.facts().small_boards) return std::ranges::count(small_boards_, Status::playing) == 0;
  return mark_count_ == rules_.cell_count();
}

bool Position::third_occurrence() const {
  const auto now = occurrence();
  if (!now) return false;
  const auto latest = std::ranges::lower_bound(occurrences_, *now);
  return latest - occurrences_.begin() >= 2 && latest[-2].first == now->first;
}

std::optional<Position::Occurrence> Position::occurrence() const {
  if (!rules_.facts().marks_vanish || move_count() < vanishing_moves) return std::nullopt;
  int key = move_count() % 2;
  for (Cell move : std::span(moves_).last(vanishing_moves))
    key = key * rules_.cell_count() + rules_.index(move);
  return Occurrence{key, move_count()};
}

}  // namespace tictactoe
