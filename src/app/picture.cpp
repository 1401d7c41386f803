#include "tictactoe/app/picture.hpp"

namespace tictactoe {
namespace {

Area small_board_area(Cell board) { return {board * 3, 3}; }

std::vector<Area> playable_areas(const Position& position) {
  std::vector<Area> areas;
  if (!position.rules().facts().small_boards) return areas;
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
    figures.push_back(
        {{cell}, mark, goes_next ? Presence::leaving : Presence::solid, numbers[rules.index(cell)]});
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
      figure.presence = Presence::spent;
      large.number = std::max(large.number, figure.number);
    }
    if (large.mark != Mark::none) figures.push_back(large);
  }
}

}  // namespace

Picture picture_of(const Position& position) {
  Picture picture;
  picture.size = position.rules().size();
  picture.turn = position.turn();
  picture.figures = marks(position);
  picture.playable = playable_areas(position);
  if (position.move_count() > 0) picture.last_move = position.moves().back();
  picture.final_lines = position.final_lines();
  picture.lines_lose = position.rules().facts().line_loses;
  if (position.rules().facts().small_boards) {
    picture.group = 3;
    close_small_boards(position, picture.figures);
  }
  return picture;
}

std::vector<Area> playable_after(const Position& position, Cell move) {
  return playable_areas(position.after(move));
}

}  // namespace tictactoe
