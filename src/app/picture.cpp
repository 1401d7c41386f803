#include "tictactoe/app/picture.hpp"

#include "tictactoe/core/random.hpp"

namespace tictactoe {
namespace {

Area small_board_area(Cell board) { return {board * 3, 3}; }

std::vector<Area> playable_areas(const Position& position) {
  std::vector<Area> areas;
  if (position.rules().variant() != Variant::ultimate) return areas;
  for (Cell move : position.legal_moves()) {
    const Area area = small_board_area(small_board_of(move));
    if (std::ranges::count(areas, area) == 0) areas.push_back(area);
  }
  return areas;
}

std::vector<Figure> marks(const Position& position) {
  const Rules& rules = position.rules();
  std::vector<int> numbers(rules.cell_count());
  for (int index = 0; index < position.move_count(); ++index)
    numbers[rules.index(position.moves()[index])] = index + 1;

  std::vector<Figure> figures;
  for (Cell cell : rules.cells()) {
    const Mark mark = position.at(cell);
    if (mark == Mark::none) continue;
    const bool goes_next = !position.over() && position.next_to_vanish(mark) == cell;
    figures.push_back({{cell}, mark, goes_next, numbers[rules.index(cell)]});
  }
  return figures;
}

/// Fades the marks of each closed small board, and lays its winner's mark over them.
void close_small_boards(const Position& position, std::vector<Figure>& figures) {
  for (Cell board : Rules().cells()) {
    if (position.small_board(board) == Status::playing) continue;
    Figure large{small_board_area(board), winner(position.small_board(board))};
    for (Figure& figure : figures) {
      if (!large.area.contains(figure.area.corner)) continue;
      figure.faded = true;
      large.number = std::max(large.number, figure.number);
    }
    if (large.mark != Mark::none) figures.push_back(large);
  }
}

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

Picture picture_of(const Position& position) {
  Picture picture;
  picture.size = position.rules().size();
  picture.figures = marks(position);
  picture.playable = playable_areas(position);
  if (position.move_count() > 0) picture.last_move = position.moves().back();
  picture.final_lines = position.final_lines();
  picture.lines_lose = position.rules().variant() == Variant::misere;
  if (position.rules().variant() == Variant::ultimate) {
    picture.group = 3;
    close_small_boards(position, picture.figures);
  }
  return picture;
}

std::vector<Area> playable_after(const Position& position, Cell move) {
  return playable_areas(position.after(move));
}

Position sample_position(const Rules& rules) {
  Random random(7);
  if (!fixed_size(rules.variant())) return sample_line(rules, random);
  // These games show what is special about them only once play is well under way.
  Position position(rules);
  while (position.move_count() < rules.cell_count() / 2 + 2) {
    const Position next = position.after(random.pick(position.legal_moves()));
    position = next.over() ? Position(rules) : next;
  }
  return position;
}

}  // namespace tictactoe
