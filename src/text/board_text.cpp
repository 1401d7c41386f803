#include "text/board_text.hpp"

#include <fmt/color.h>

#include "tictactoe/core/notation.hpp"

namespace tictactoe {
namespace {

class BoardText {
 public:
  BoardText(const Picture& picture, bool colour, const std::map<Cell, std::string>& labels)
      : picture_(picture), colour_(colour), labels_(labels) {
    for (const auto& [cell, label] : labels) width_ = std::max(width_, label.size() + 2);
  }

  [[nodiscard]] std::string text() const {
    std::string text = across("", "  ", [&](int column) {
      return padded(name(Cell{column, 0}).substr(0, 1), column);
    });
    text += across("", "  ", [&](int column) { return padded(std::to_string(column + 1), column); });
    for (int row = 0; row < picture_.size.rows; ++row) {
      const auto rule = [&](int column) { return std::string(width(column), heavy(row) ? '=' : '-'); };
      if (row > 0) text += across("", "+#", rule);
      text += across(std::to_string(row + 1), "|#", [&](int column) { return content({column, row}); });
    }
    return text;
  }

 private:
  [[nodiscard]] bool heavy(int rule) const { return picture_.group > 1 && rule % picture_.group == 0; }
  /// The widest board's last column is narrower, so that it fits a terminal of 80 characters.
  [[nodiscard]] std::size_t width(int column) const {
    return column + 1 < Rules::max_side ? width_ : width_ - 1;
  }
  [[nodiscard]] std::string padded(const std::string& text, int column) const {
    return fmt::format("{:^{}}", text, width(column));
  }

  /// One line of text. `rules` holds the light and the heavy character that go between cells.
  template <class Content>
  [[nodiscard]] std::string across(const std::string& margin, std::string_view rules,
                                   Content of_column) const {
    std::string line = fmt::format("{:>2}", margin);
    for (int column = 0; column < picture_.size.columns; ++column) {
      if (column > 0) line += rules[heavy(column) ? 1 : 0];
      line += of_column(column);
    }
    return line + '\n';
  }

  [[nodiscard]] std::string content(Cell cell) const {
    const auto& figures = picture_.figures;
    const auto top = std::find_if(figures.rbegin(), figures.rend(),
                                  [&](const Figure& figure) { return figure.area.contains(cell); });
    if (top != figures.rend()) return mark(*top, cell);
    if (labels_.contains(cell)) return padded(labels_.at(cell), cell.column);
    const bool playable =
        std::ranges::any_of(picture_.playable, [&](Area area) { return area.contains(cell); });
    return padded(playable ? "." : "", cell.column);
  }

  /// Lower case is for what no longer counts by itself: a fading mark, or a cell of a won small board.
  [[nodiscard]] std::string mark(const Figure& figure, Cell cell) const {
    const bool counts = figure.presence == Presence::solid && figure.area.span == 1;
    std::string text = padded(counts ? name(figure.mark) : plain_form(name(figure.mark)), cell.column);
    if (!colour_) return text;
    auto style = fmt::fg(figure.mark == Mark::x ? fmt::terminal_color::red : fmt::terminal_color::cyan);
    if (cell == picture_.last_move) style |= fmt::emphasis::reverse;
    return fmt::format(style, "{}", text);
  }

  const Picture& picture_;
  bool colour_;
  const std::map<Cell, std::string>& labels_;
  std::size_t width_ = 3;
};

}  // namespace

std::string board_text(const Picture& picture, bool colour, const std::map<Cell, std::string>& labels) {
  return BoardText(picture, colour, labels).text();
}

}  // namespace tictactoe
