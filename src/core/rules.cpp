#include "tictactoe/core/rules.hpp"

#include "tictactoe/core/notation.hpp"

namespace tictactoe {
namespace {

int usual_line(BoardSize size) {
  const int shorter = std::min(size.columns, size.rows);
  if (shorter <= 3) return 3;
  return shorter <= 6 ? 4 : 5;
}

}  // namespace

Rules::Rules(Variant variant, std::optional<BoardSize> size, std::optional<int> line) : variant_(variant) {
  const auto fixed = facts().size;
  size_ = size.value_or(fixed.value_or(BoardSize{}));
  line_ = line.value_or(fixed ? facts().line : usual_line(size_));

  const auto [shorter, longer] = std::minmax(size_.columns, size_.rows);
  const Phrase board = Phrase::verbatim(name(size_));
  if (shorter < min_side || longer > max_side) throw InputError(Phrase("error.board").with("board", board));
  if (line_ < min_line || line_ > max_line) throw InputError(Phrase("error.line").with("line", line_));
  if (fixed && (size_ != *fixed || line_ != facts().line)) {
    throw InputError(Phrase("error.fixed_board")
                         .with("rules", Phrase("variant", name(variant)))
                         .with("board", Phrase::verbatim(name(*fixed)))
                         .with("line", facts().line));
  }
  if (line_ > longer) throw InputError(Phrase("error.line_fit").with("line", line_).with("board", board));
}

std::vector<Cell> Rules::cells() const {
  std::vector<Cell> all;
  all.reserve(cell_count());
  for (int each = 0; each < cell_count(); ++each) all.push_back(cell(each));
  return all;
}

}  // namespace tictactoe
