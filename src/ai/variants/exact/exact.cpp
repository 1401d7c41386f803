#include "ai/variants/kit.hpp"

namespace tictactoe {
namespace {

/// What a mark on this cell would complete under classic rules, if it completes nothing under these.
std::vector<Line> overlines(const Position& position, Cell cell, Mark side) {
  if (!Diagram(position).completed_lines(cell, side).empty()) return {};
  const Rules classic(Variant::classic, position.rules().size(), position.rules().line());
  return Diagram(position, classic).completed_lines(cell, side);
}

/// The opponent's last move looks like a threat, and is none.
Finding harmless_overline(const Play& play) {
  if (play.before.moves().empty()) return std::nullopt;
  const auto fresh = [&](Line line) { return contains(line.cells(), play.before.moves().back()); };
  for (Cell cell : play.after.legal_moves()) {
    const std::vector<Line> lines = overlines(play.after, cell, play.other);
    if (std::ranges::any_of(lines, fresh)) {
      return Explanation{.reason = Reason::harmless_overline, .cells = {cell}, .lines = lines};
    }
  }
  return std::nullopt;
}

Finding hint(const Play& play, const Analysis& analysis) {
  if (play.value.outcome == Outcome::unknown && threats(play.before, play.other).empty()) {
    if (Finding finding = harmless_overline(play)) return finding;
  }
  return classic_kit().hint(play, analysis);
}

Finding mistake(const Mistake& mistake) {
  const Play& play = mistake.played;
  const std::vector<Line> lines = overlines(play.before, play.move, play.side);
  return lines.empty() ? classic_kit().mistake(mistake)
                       : Explanation{.reason = Reason::overline, .lines = lines};
}

}  // namespace

Kit exact_kit() {
  Kit kit = classic_kit();
  kit.hint = hint;
  kit.mistake = mistake;
  return kit;
}

}  // namespace tictactoe
