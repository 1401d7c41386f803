#include "gui/application.hpp"
#include "tictactoe/app/words.hpp"
#include "tictactoe/core/notation.hpp"

namespace tictactoe {
namespace {

Phrase content_of(const Board& board, Cell cell) {
  for (const Figure& figure : board.picture.figures) {
    if (figure.area != Area{cell}) continue;
    const Phrase side = mark_name(figure.mark, {.stones = board.grid.stones()});
    return figure.presence == Presence::leaving ? Phrase("cell.fading").with("side", side) : side;
  }
  const std::vector<MoveValue>& outcomes = board.notes.coach.outcomes;
  const auto valued = std::ranges::find(outcomes, cell, &MoveValue::move);
  const bool known = valued != outcomes.end() && valued->value.outcome != Outcome::unknown;
  return known ? Phrase("cell")
                     .with("cell", "cell.empty")
                     .with("content", value_words(valued->value, Room::words))
               : "cell.empty";
}

std::vector<Description::Element> cells_of(const Board& board, const Catalogue& words,
                                           const Viewport& viewport) {
  std::vector<Description::Element> cells;
  for (int row = 0; row < board.picture.size.rows; ++row) {
    for (Cell cell{0, row}; cell.column < board.picture.size.columns; ++cell.column) {
      const Phrase label = Phrase("cell").with("cell", phrase(cell)).with("content", content_of(board, cell));
      cells.push_back({.name = name(cell),
                       .label = words.say(label),
                       .box = viewport.in_units(board.grid.box({cell})),
                       .focused = board.notes.cursor == cell});
    }
  }
  return cells;
}

Phrase words_on(const Card& card) {
  return card.heading ? Phrase("join.heading").with("a", *card.heading).with("b", card.text) : card.text;
}

}  // namespace

Description Application::description() {
  const Catalogue& words = preferences_.words();
  const Sheet sheet = describe();
  Description all;
  all.title = title();
  all.language = words.language();

  if (sheet.board_in_play) all.cells = cells_of(sheet.board.value(), words, display_.viewport);
  for (const Control& control : sheet.controls) {
    if (control.look == Look::board) continue;
    const Phrase label = control.value
                             ? Phrase("cell").with("cell", control.label).with("content", *control.value)
                             : control.label;
    all.buttons.push_back({control.name, words.say(label), display_.viewport.in_units(control.box),
                           control.enabled, control.on, &control == &front().focused(sheet.controls)});
    if (control.look == Look::chooser)
      all.buttons.back().back_label = words.say(Phrase("page.previous").with("choice", control.label));
  }
  for (const Label& label : sheet.labels) all.texts.push_back(words.say(label.text));
  for (const Art& art : sheet.art) {
    if (art.meaning) all.texts.push_back(words.say(*art.meaning));
  }
  if (sheet.card) all.texts.push_back(words.say(words_on(*sheet.card)));
  return all;
}

std::vector<std::string> Application::take_announcements() {
  std::vector<std::string> said;
  for (const Phrase& news : std::exchange(news_, {})) said.push_back(preferences_.words().say(news));
  const std::optional<Card> card = describe().card;
  const std::string text = card && card->progress >= 1 ? preferences_.words().say(words_on(*card)) : "";
  if (std::exchange(announced_card_, text) != text && !text.empty()) said.push_back(text);
  return said;
}

}  // namespace tictactoe
