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

bool order_matters(Variant variant) {
  switch (variant) {
    case Variant::classic:
    case Variant::exact:
    case Variant::misere: return false;
    case Variant::vanishing:
    case Variant::ultimate: break;
  }
  return true;
}

std::optional<BoardSize> fixed_size(Variant variant) {
  if (variant == Variant::vanishing) return BoardSize{3, 3};
  if (variant == Variant::ultimate) return BoardSize{9, 9};
  return std::nullopt;
}

Rules::Rules(Variant variant, std::optional<BoardSize> size, std::optional<int> line) : variant_(variant) {
  const auto fixed = fixed_size(variant);
  size_ = size.value_or(fixed.value_or(BoardSize{}));
  line_ = line.value_or(fixed ? min_line : usual_line(size_));

  const auto [shorter, longer] = std::minmax(size_.columns, size_.rows);
  const Phrase board = Phrase::verbatim(name(size_));
  if (shorter < min_side || longer > max_side) throw InputError(Phrase("error.board").with("board", board));
  if (line_ < min_line || line_ > max_line) throw InputError(Phrase("error.line").with("line", line_));
  if (fixed && (size_ != *fixed || line_ != min_line)) {
    throw InputError(Phrase("error.fixed_board")
                         .with("rules", Phrase("variant", name(variant)))
                         .with("board", Phrase::verbatim(name(*fixed))));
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
